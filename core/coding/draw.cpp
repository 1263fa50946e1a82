#include "core/coding/draw.h"

#include <map>
#include <numeric>
#include <optional>
#include <random>

namespace murmr::coding {
namespace {

/// The candidates of one cluster in one session, with the next one last.
struct Pile {
    std::vector<std::size_t> left;
    int drawn = 0;
};

class Drawing {
public:
    Drawing(std::span<const Candidate> candidates, std::uint64_t seed) : m_candidates(candidates) {
        // Unlike std::shuffle, the engine's numbers are the same with every standard library.
        std::mt19937_64 engine(seed);
        m_lots.resize(candidates.size());
        std::ranges::generate(m_lots, std::ref(engine));
        std::vector<std::size_t> order(candidates.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(order, {},
                          [&](std::size_t i) { return std::pair(candidates[i].merit, m_lots[i]); });
        for (const std::size_t i : order) {
            m_piles[candidates[i].cluster][candidates[i].session].left.push_back(i);
        }
    }

    /// Nothing once the cluster is used up.
    std::optional<std::size_t> next(int cluster) {
        Pile* best = nullptr;
        for (auto& [session, pile] : m_piles[cluster]) {
            while (!pile.left.empty() && overlapsDrawn(m_candidates[pile.left.back()])) {
                pile.left.pop_back();
            }
            if (!pile.left.empty() && (best == nullptr || rankOf(pile) < rankOf(*best))) {
                best = &pile;
            }
        }
        if (best == nullptr) {
            return std::nullopt;
        }
        const std::size_t index = best->left.back();
        const Candidate& chosen = m_candidates[index];
        best->left.pop_back();
        ++best->drawn;
        ++m_perSession[chosen.session];
        m_taken[{chosen.session, chosen.pair}][chosen.span.end] = chosen.span.start;
        return index;
    }

private:
    /// Lowest is drawn first. The pile's own draws count twice, which also spreads each cluster over the
    /// sessions.
    std::tuple<int, int, std::uint64_t> rankOf(const Pile& pile) {
        const Candidate& top = m_candidates[pile.left.back()];
        return {-top.merit, m_perSession[top.session] + pile.drawn, tossOf(pile.left.back())};
    }

    /// Breaks ties by the random key's low bits. A pile's top has its largest key, so the high bits would be
    /// biased by the pile's size.
    std::uint64_t tossOf(std::size_t index) const { return m_lots[index] & 0xFFFFU; }

    bool overlapsDrawn(const Candidate& candidate) {
        const std::map<Time, Time>& taken = m_taken[{candidate.session, candidate.pair}];
        const auto endingLater = taken.upper_bound(candidate.span.start);
        return endingLater != taken.end() && endingLater->second < candidate.span.end;
    }

    std::span<const Candidate> m_candidates;
    std::vector<std::uint64_t> m_lots;
    /// By cluster, then session.
    std::map<int, std::map<int, Pile>> m_piles;
    std::map<int, int> m_perSession;
    /// For each pair, maps the end of each drawn window to its start.
    std::map<std::pair<int, int>, std::map<Time, Time>> m_taken;
};

} // namespace

std::vector<std::size_t> drawFrom(std::span<const Candidate> candidates, std::size_t size,
                                  std::uint64_t seed) {
    std::map<int, int> sizes;
    for (const Candidate& candidate : candidates) {
        ++sizes[candidate.cluster];
    }
    // The rarest clusters draw first, since their few windows may overlap those of the others.
    std::vector<std::pair<int, int>> turns(sizes.begin(), sizes.end());
    std::ranges::stable_sort(turns, {}, &std::pair<int, int>::second);

    Drawing drawing(candidates, seed);
    std::vector<std::size_t> drawn;
    for (bool hasMore = true; hasMore;) {
        hasMore = false;
        for (const auto& [cluster, count] : turns) {
            if (const auto index = drawn.size() < size ? drawing.next(cluster) : std::nullopt) {
                drawn.push_back(*index);
                hasMore = true;
            }
        }
    }
    std::ranges::sort(drawn);
    return drawn;
}

} // namespace murmr::coding
