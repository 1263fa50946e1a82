#include "core/temporal/markov/chain.h"

#include "core/numeric/probabilities.h"
#include "core/temporal/markov/matrices.h"

#include <numeric>

namespace murmr::markov {
namespace {

constexpr std::size_t termCount = indicatorCount + indicatorSets.size();

} // namespace

bool Chain::isSound(std::size_t phases) const {
    const auto isWithin = [](double least, double most) {
        return [=](float value) { return value >= least && value <= most; };
    };
    const auto isModest = isWithin(-1e4, 1e4);
    return states() > 0 && odds.size() == phases && covariance.size() == indicatorCount &&
           std::ranges::all_of(means.values(),
                               [&](float mean) { return !isKnown(mean) || isModest(mean); }) &&
           std::ranges::all_of(odds.values(), isWithin(1e-6, 1)) && isWithin(1e-9, 1)(drawRate) &&
           isWithin(1, 1e3)(pathWeight) && std::ranges::all_of(covariance.values(), isWithin(-1e9, 1e9)) &&
           Eigen::MatrixXd(rowsOf(covariance).cast<double>() -
                           1e-6 * Eigen::MatrixXd::Identity(indicatorCount, indicatorCount))
                   .llt()
                   .info() == Eigen::Success;
}

Chain Chain::reordered(const Indices& order) const {
    return {means.subset(order), covariance, odds.columns(order), drawRate, pathWeight};
}

Decoder::Decoder(Chain chain) : m_chain(std::move(chain)), m_coefficients(termCount, m_chain.states()) {
    for (std::size_t constant = indicatorCount; const auto& [first, size, stream] : indicatorSets) {
        const Eigen::MatrixXd means =
            rowsOf(m_chain.means).middleCols(first, size).transpose().cast<double>();
        if (means.allFinite()) {
            // Measured from their centre, the means give small terms, which float can add up.
            const Eigen::VectorXd centre = means.rowwise().mean();
            const Eigen::MatrixXd covariance =
                rowsOf(m_chain.covariance).block(first, first, size, size).cast<double>();
            const Eigen::MatrixXd slopes = covariance.ldlt().solve(means.colwise() - centre);
            rowsOf(m_coefficients).middleRows(first, size) = slopes.cast<float>();
            rowsOf(m_coefficients).row(constant) =
                (slopes.cwiseProduct(means.colwise() + centre).colwise().sum() / -2).cast<float>();
        }
        ++constant;
    }
}

Points Decoder::logLikelihoods(const Points& steps) const {
    Points terms(steps.size(), termCount);
    for (std::size_t step = 0; step < steps.size(); ++step) {
        const auto row = terms[step];
        std::ranges::transform(steps[step], row.begin(),
                               [](float value) { return std::isnan(value) ? 0 : value; });
        std::ranges::transform(indicatorSets, row.begin() + indicatorCount, [&](const IndicatorSet& set) {
            return std::isnan(steps[step][set.first]) ? 0.0F : 1.0F;
        });
    }
    Points scores(steps.size(), m_chain.states());
    rowsOf(scores).noalias() = rowsOf(terms) * rowsOf(m_coefficients);
    return scores;
}

float Decoder::drawRateAt(const Sequence& sequence, std::size_t step) const {
    return step == 0 || sequence.phaseAt(step) != sequence.phaseAt(step - 1) ? 1 : m_chain.drawRate;
}

Labels Decoder::likeliestPath(const Sequence& sequence) const {
    const Points scores = logLikelihoods(*sequence.steps);
    const std::size_t states = m_chain.states();
    Points logOdds = m_chain.odds;
    rowsOf(logOdds) = rowsOf(logOdds).array().log();
    const float logRate = std::log(m_chain.drawRate);

    // Every draw comes from the best state before it, so a flag for each state is enough to trace back.
    std::vector<std::uint8_t> isDrawn(scores.size() * states);
    Labels path(scores.size());
    std::vector<float> behind(states);
    for (std::size_t step = 0; step < path.size(); ++step) {
        const bool mustDraw = drawRateAt(sequence, step) == 1;
        const auto odds = logOdds[sequence.phaseAt(step)];
        for (std::size_t state = 0; state < states; ++state) {
            const float drawn = odds[state] + (mustDraw ? 0 : logRate);
            const bool draws = mustDraw || drawn > behind[state];
            isDrawn[step * states + state] = draws ? 1 : 0;
            behind[state] = (draws ? drawn : behind[state]) + m_chain.pathWeight * scores[step][state];
        }
        const auto best = std::ranges::max_element(behind);
        path[step] = static_cast<std::int32_t>(best - behind.begin());
        std::ranges::transform(behind, behind.begin(), [top = *best](float score) { return score - top; });
    }
    for (std::size_t step = path.size(); step-- > 1;) {
        if (isDrawn[step * states + path[step]] == 0) {
            path[step - 1] = path[step];
        }
    }
    return path;
}

Points Decoder::posterior(const Sequence& sequence) const {
    Points likelihoods = logLikelihoods(*sequence.steps);
    const Eigen::VectorXf largest = rowsOf(likelihoods).rowwise().maxCoeff();
    // The floor keeps a state possible, whatever one wild step says.
    rowsOf(likelihoods) = (rowsOf(likelihoods).colwise() - largest).array().max(-40).exp();
    const std::size_t states = m_chain.states();

    Points beliefs(likelihoods.size(), states);
    for (std::size_t step = 0; step < beliefs.size(); ++step) {
        const float rate = drawRateAt(sequence, step);
        const auto odds = m_chain.odds[sequence.phaseAt(step)];
        for (std::size_t state = 0; state < states; ++state) {
            const float kept = step > 0 ? (1 - rate) * beliefs[step - 1][state] : 0;
            beliefs[step][state] = (kept + rate * odds[state]) * likelihoods[step][state];
        }
        scaleToProbabilities(beliefs[step]);
    }
    std::vector<float> later(states, 1);
    for (std::size_t step = beliefs.size(); step-- > 0;) {
        std::ranges::transform(beliefs[step], later, beliefs[step].begin(), std::multiplies());
        scaleToProbabilities(beliefs[step]);
        std::ranges::transform(later, likelihoods[step], later.begin(), std::multiplies());
        const float rate = drawRateAt(sequence, step);
        const float drawn = rate * std::inner_product(later.begin(), later.end(),
                                                      m_chain.odds[sequence.phaseAt(step)].begin(), 0.0F);
        std::ranges::transform(later, later.begin(), [&](float kept) { return (1 - rate) * kept + drawn; });
        scaleToProbabilities(later);
    }
    return beliefs;
}

} // namespace murmr::markov
