#pragma once

#include "core/coding/coding_data.h"

namespace murmr::coding {

/// What became of labels that came from outside.
struct Intake {
    int added = 0;
    int known = 0;
    int replaced = 0;
    /// Labels that differ from the project's, and were left out.
    int conflicts = 0;
    /// Among them, one for each label that was replaced or left out.
    Problems problems;

    QString summary() const;
};

enum class OnConflict { KeepStored, Replace };

/// Stores one coder's label unless it is there already, and counts it. `source` says where it comes from.
void takeLabel(Intake& intake, Store& store, const CodingData& codingData, const QString& coder,
               WindowId window, const Answer& answer, OnConflict onConflict, Problem source);

/// Adds the labels of a table. One that differs from the stored label replaces it. For a window in no sample,
/// the current prediction of `run`, which may be null, is stored too. A bad row throws InputError, and
/// changes nothing.
Intake importLabels(Project& project, const Run* run, const QString& path, const Job& job = Job());

} // namespace murmr::coding
