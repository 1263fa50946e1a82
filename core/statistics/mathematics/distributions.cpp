#include "core/statistics/mathematics/distributions.h"

#include <boost/math/distributions/chi_squared.hpp>
#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/students_t.hpp>

namespace murmr::stats {

double chiSquareTail(double value, double degreesOfFreedom) {
    return cdf(complement(boost::math::chi_squared(degreesOfFreedom), value));
}

double studentTail(double value, double degreesOfFreedom) {
    return cdf(complement(boost::math::students_t(degreesOfFreedom), value));
}

double normalTail(double value) {
    return cdf(complement(boost::math::normal(), value));
}

double studentCritical(double tail, double degreesOfFreedom) {
    return quantile(complement(boost::math::students_t(degreesOfFreedom), tail));
}

} // namespace murmr::stats
