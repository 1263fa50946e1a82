#include "core/temporal/features/second_grid.h"

namespace murmr {

Series summedOverContext(const Series& values) {
    Series sums(values.size());
    double sum = 0;
    for (std::size_t row = 0; row < values.size(); ++row) {
        sum += values[row] - (row >= contextSeconds ? values[row - contextSeconds] : 0);
        sums[row] = sum;
    }
    return sums;
}

Series whereObserved(Series values, const Series& coveredTime, std::size_t lookBack) {
    std::size_t observed = 0;
    for (std::size_t row = 0; row < values.size(); ++row) {
        observed += coveredTime[row] > 0 ? 1 : 0;
        observed -= row >= lookBack && coveredTime[row - lookBack] > 0 ? 1 : 0;
        if (coveredTime[row] == 0 || 2 * observed < std::min(row + 1, lookBack)) {
            values[row] = unknown;
        }
    }
    return values;
}

} // namespace murmr
