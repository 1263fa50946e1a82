#include "core/statistics/statistic.h"

#include "core/statistics/catalogue.h"
#include "core/statistics/results.h"

namespace murmr {

std::vector<Statistic> allStatistics() {
    return {
        {"profiles", Text::tr("Profiles"),
         Text::tr(
             "Each cell says how far a feature lies above or below the pair's usual level during a pattern."),
         Statistic::Subject::Patterns, stats::profiles},
        {"k_evidence", Text::tr("Number of patterns"),
         Text::tr("A good number has a high silhouette and stability, and inertia falls little beyond it."),
         Statistic::Subject::Patterns, stats::clusterCountEvidence}};
}

} // namespace murmr
