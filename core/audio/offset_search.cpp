#include "core/audio/offset_search.h"

#include "core/audio/clock_fit.h"
#include "core/audio/fft.h"

#include <bit>

namespace murmr::audio {
namespace {

constexpr int mostExcerpts = 24;
constexpr int peaksPerExcerpt = 4;
constexpr std::size_t mostGuesses = 4;
constexpr double largestDriftPpm = 500;
constexpr Time lineTolerance = 25ms;

/// Finds excerpts of the second file in the first, by normalised cross-correlation.
class ExcerptFinder {
public:
    ExcerptFinder(const Onsets& first, int length)
        : m_first(first), m_length(length),
          m_fft(std::bit_ceil(std::min<std::size_t>(first.size(), 2 * nearestFrame(largestOffset)) +
                              2 * length)) {}

    void addPeaks(const Onsets& second, int start, std::vector<Tie>& peaks) {
        const int from = std::max(start - nearestFrame(largestOffset), 0);
        const int count =
            std::min<int>(start + nearestFrame(largestOffset) + m_length, m_first.size()) - from;
        const auto excerpt = second.segment(start, m_length);
        if (count < m_length || excerpt.isZero()) {
            return;
        }
        if (m_searched != std::pair(from, count)) {
            prepare(from, count);
        }
        const auto spectrum = m_fft.spectrumOf(std::span(excerpt.data(), m_length));
        auto product = Eigen::ArrayXcf::Map(spectrum.data(), m_spectrum.size());
        product = product.conjugate() * m_spectrum;
        m_fft.backward();
        auto scores = Eigen::ArrayXf::Map(m_fft.samples().data(), m_norms.size());
        scores /= m_norms * (excerpt.norm() * static_cast<float>(m_fft.samples().size()));

        for (int peak = 0; peak < peaksPerExcerpt; ++peak) {
            int place = 0;
            if (const float score = scores.maxCoeff(&place); score > 0) {
                peaks.push_back(
                    {timeOfFrame(from + place + m_length / 2), timeOfFrame(start + m_length / 2), score});
            }
            const int near = std::max(place - 10, 0);
            scores.segment(near, std::min<int>(place + 11, scores.size()) - near).setZero();
        }
    }

private:
    void prepare(int from, int count) {
        m_searched = {from, count};
        const auto searched = m_first.segment(from, count);
        const auto spectrum = m_fft.spectrumOf(std::span(searched.data(), count));
        m_spectrum = Eigen::ArrayXcf::Map(spectrum.data(), std::ssize(spectrum));
        m_norms.resize(count - m_length + 1);
        // The added terms regularise the norm, so that silence does not match everything.
        double energy =
            searched.head(m_length - 1).squaredNorm() + 0.1 * searched.squaredNorm() * m_length / count + 1;
        for (int place = 0; place < m_norms.size(); ++place) {
            energy += std::pow(searched[place + m_length - 1], 2);
            m_norms[place] = static_cast<float>(std::sqrt(energy));
            energy -= std::pow(searched[place], 2);
        }
    }

    const Onsets& m_first;
    int m_length;
    Fft m_fft;
    std::pair<int, int> m_searched;
    Eigen::ArrayXcf m_spectrum;
    Eigen::ArrayXf m_norms;
};

/// Excerpts are short enough not to be smeared by drift, and spread over what can overlap.
std::vector<Tie> likelyTies(const Onsets& first, const Onsets& second, const Job& job) {
    const int shorter = static_cast<int>(std::min(first.size(), second.size()));
    const int length = std::min(std::clamp(shorter / 8, 4 * frameRate, 15 * frameRate), shorter);
    const int usable = std::min<int>(second.size(), first.size() + nearestFrame(largestOffset));
    const int excerpts = std::min(usable / length, mostExcerpts);
    const int share = usable / excerpts;
    ExcerptFinder finder(first, length);
    std::vector<Tie> peaks;
    for (int from = 0; from < excerpts * share; from += share) {
        job.checkpoint();
        int liveliest = from;
        for (int start = from; start + length <= from + share; start += length / 2 + 1) {
            liveliest = second.segment(start, length).norm() > second.segment(liveliest, length).norm()
                            ? start
                            : liveliest;
        }
        finder.addPeaks(second, liveliest, peaks);
    }
    return peaks;
}

bool liesOn(const Tie& tie, const Clock& clock) {
    return std::chrono::abs(clock.toShared(tie.inSecond) - tie.inFirst) <= lineTolerance;
}

/// Of the lines through one or two peaks, the one that the most weight lies on.
Clock bestLine(const std::vector<Tie>& peaks) {
    Clock best;
    double bestWeight = 0;
    for (const Tie& early : peaks) {
        for (const Tie& late : peaks) {
            const double apart = toSeconds(late.inSecond - early.inSecond);
            const double driftPpm =
                apart > 0 ? (toSeconds(late.inFirst - early.inFirst) / apart - 1) * 1e6 : 0;
            if ((apart <= 0 && &early != &late) || std::abs(driftPpm) > largestDriftPpm) {
                continue;
            }
            const Clock line{early.inFirst - Clock{{}, driftPpm}.toShared(early.inSecond), driftPpm};
            double weight = 0;
            for (const Tie& peak : peaks) {
                weight += liesOn(peak, line) ? peak.weight : 0;
            }
            if (weight > bestWeight) {
                std::tie(best, bestWeight) = std::pair(line, weight);
            }
        }
    }
    return best;
}

} // namespace

std::vector<Clock> searchOffsets(const Onsets& first, const Onsets& second, const Job& job) {
    std::vector<Tie> peaks = likelyTies(first, second, job);
    std::vector<Clock> guesses;
    while (!peaks.empty() && guesses.size() < mostGuesses) {
        guesses.push_back(bestLine(peaks));
        std::erase_if(peaks, [&](const Tie& peak) { return liesOn(peak, guesses.back()); });
    }
    return guesses;
}

} // namespace murmr::audio
