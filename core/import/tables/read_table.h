#pragma once

#include "core/import/streams/file_content.h"
#include "core/import/tables/binding.h"

namespace murmr {

/// The user's profiles, then the built-in ones.
class ProfileSet {
public:
    explicit ProfileSet(std::vector<Profile> own = {});

    const QSet<QString>& columnKeys() const { return m_columnKeys; }
    /// The first that fits the table, if any.
    const Profile* profileFor(const Table& table) const;

private:
    std::vector<Profile> m_own;
    QSet<QString> m_columnKeys;
};

/// Reads the streams of a profile that fits. Throws InputError.
FileContent readTable(const Table& table, const Profile& profile, const Job& job);

/// Reads a table by the profile that fits it. Without one, it is passed over or, if it looks like a stream,
/// left as FileContent::unread. Throws InputError.
FileContent readAnyTable(const Table& table, const ProfileSet& profiles, const Job& job);

/// Says which columns the table lacks for the stream of the profile that it comes closest to.
Problem misfitProblem(const Table& table, const Profile& profile);

} // namespace murmr
