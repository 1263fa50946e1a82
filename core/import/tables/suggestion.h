#pragma once

#include "core/import/tables/table.h"

// Guesses at what the columns of an unknown table mean. The user must confirm a guess before it is used.

namespace murmr {

/// What the table seems to record; nothing for a questionnaire, notes, or the track of a hand.
std::optional<StreamKind> apparentKind(const Table& table);

/// A profile that names the table's own columns. It starts from `known` where that is not null.
Profile suggestProfile(const Table& table, const Profile* known);

const Profile& plainProfileOf(StreamKind kind);

} // namespace murmr
