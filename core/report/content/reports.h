#pragma once

#include "core/report/content/content.h"
#include "core/report/content/render_request.h"
#include "core/report/content/source.h"

namespace murmr::report {

/// For the team: a first page that stands alone, then sessionSections(). `source` decides on pseudonyms.
Report sessionReport(const Source& source, std::size_t session, const Options& options,
                     const Job& job = Job());

/// For researchers: the paper's figures and tables for this study, in studySections().
Report studyReport(const Source& source, const Options& options, const Job& job = Job());

} // namespace murmr::report
