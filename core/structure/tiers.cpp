#include "core/structure/tiers.h"

#include <Eigen/Core>

namespace murmr {

std::vector<std::optional<Tier>> tiersOf(std::span<const double> values) {
    const Eigen::Map<const Eigen::ArrayXd> all(values.data(), std::ssize(values));
    const auto count = static_cast<double>(all.isFinite().count());
    const Eigen::ArrayXd centred = all - all.isFinite().select(all, 0).sum() / count;
    const double deviation = std::sqrt(all.isFinite().select(centred.square(), 0).sum() / count);

    // Two values always lie at exactly ±1, which rounding must not undo.
    constexpr double rounding = 1e-9;
    std::vector<std::optional<Tier>> tiers(values.size());
    for (Eigen::Index i = 0; i < all.size(); ++i) {
        if (deviation > rounding && std::isfinite(all[i])) {
            const double z = centred[i] / deviation;
            const Tier outer = z > 0 ? Tier::High : Tier::Low;
            tiers[i] = std::abs(z) >= 1 - rounding ? outer : Tier::Middle;
        }
    }
    return tiers;
}

} // namespace murmr
