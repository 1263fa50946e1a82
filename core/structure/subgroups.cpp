#include "core/structure/subgroups.h"

#include "core/recording/recording.h"

#include <algorithm>
#include <bit>
#include <cstdint>

namespace murmr {
namespace {

/// One bit per person.
using PersonSet = std::uint32_t;
using Partition = std::vector<PersonSet>;
static_assert(mostParticipants <= std::numeric_limits<PersonSet>::digits);

/// The exact search takes about 3ⁿ / 2 steps.
constexpr std::size_t mostSearchedBlocks = 12;
/// Modularities closer than this differ only by rounding.
constexpr double modularityTie = 1e-10;

std::vector<int> peopleIn(PersonSet set) {
    std::vector<int> people;
    for (; set != 0; set &= set - 1) {
        people.push_back(std::countr_zero(set));
    }
    return people;
}

/// Each edge's share of all weight, less the share that its ends would give it by chance.
class ModularityMatrix {
public:
    explicit ModularityMatrix(Graph graph) : m_graph(graph), m_out(graph.size), m_in(graph.size) {
        for (int source = 0; source < graph.size; ++source) {
            for (int target = 0; target < graph.size; ++target) {
                m_out[source] += weight(source, target);
                m_in[target] += weight(source, target);
                m_total += weight(source, target);
                m_covered |= graph.edge(source, target).coverage > 0 ? (1U << source) | (1U << target) : 0;
            }
        }
    }

    PersonSet covered() const { return m_covered; }
    bool hasEdges(int person) const { return m_out[person] + m_in[person] > 0; }

    double between(PersonSet sources, PersonSet targets) const {
        double sum = 0;
        for (; sources != 0; sources &= sources - 1) {
            for (PersonSet rest = targets; rest != 0; rest &= rest - 1) {
                const int source = std::countr_zero(sources);
                const int target = std::countr_zero(rest);
                sum += weight(source, target) - m_out[source] * m_in[target] / m_total;
            }
        }
        return sum / m_total;
    }

    /// What joining them adds to the modularity.
    double gain(PersonSet first, PersonSet second) const {
        return between(first, second) + between(second, first);
    }

private:
    double weight(int source, int target) const {
        const double value = m_graph.edge(source, target).weight;
        return isKnown(value) ? value : 0;
    }

    Graph m_graph;
    std::vector<double> m_out;
    std::vector<double> m_in;
    double m_total = 0;
    PersonSet m_covered = 0;
};

void joinOverlapping(Partition& blocks, PersonSet joined) {
    for (const PersonSet block : blocks) {
        joined |= (block & joined) != 0 ? block : 0;
    }
    std::erase_if(blocks, [&](PersonSet block) { return (block & joined) != 0; });
    blocks.push_back(joined);
}

/// Joins the two blocks that gain most, and all that gain as much. Returns whether any gains.
bool joinClosest(const ModularityMatrix& matrix, Partition& blocks) {
    std::vector<std::pair<double, PersonSet>> joins;
    for (std::size_t i = 0; i < blocks.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            joins.emplace_back(matrix.gain(blocks[i], blocks[j]), blocks[i] | blocks[j]);
        }
    }
    const double most = std::ranges::max(joins).first;
    if (most <= modularityTie) {
        return false;
    }
    for (const auto& [gain, joined] : joins) {
        if (gain > most - modularityTie) {
            joinOverlapping(blocks, joined);
        }
    }
    return true;
}

/// For each subset of the blocks, what keeping it together gains over leaving its blocks apart.
std::vector<double> gainsOfSubsets(const ModularityMatrix& matrix, const Partition& blocks) {
    std::vector<double> gains(std::size_t{1} << blocks.size());
    for (std::uint32_t subset = 1; subset < gains.size(); ++subset) {
        const std::uint32_t rest = subset & (subset - 1);
        const std::uint32_t first = subset ^ rest;
        const std::uint32_t second = rest ^ (rest & (rest - 1));
        if (second != rest) {
            gains[subset] =
                gains[rest] + gains[subset ^ second] - gains[rest ^ second] + gains[first | second];
        } else if (rest != 0) {
            gains[subset] = matrix.gain(blocks[std::countr_zero(first)], blocks[std::countr_zero(second)]);
        }
    }
    return gains;
}

/// Joins the blocks that every best partition keeps together.
Partition searchExactly(const ModularityMatrix& matrix, const Partition& blocks) {
    const std::vector<double> gains = gainsOfSubsets(matrix, blocks);
    const auto all = static_cast<std::uint32_t>(gains.size() - 1);
    // A subset's best partition is some part that holds its first block, plus the best partition of the rest.
    std::vector<double> best = gains;
    for (std::uint32_t subset = 1; subset <= all; ++subset) {
        const std::uint32_t others = subset & (subset - 1);
        double most = gains[subset];
        for (std::uint32_t left = others; left != 0; left = (left - 1) & others) {
            most = std::max(most, gains[subset ^ left] + best[left]);
        }
        best[subset] = most;
    }
    std::vector<std::uint32_t> companions(blocks.size(), all);
    for (std::uint32_t part = 1; part <= all; ++part) {
        if (gains[part] + best[all ^ part] > best[all] - modularityTie) {
            for (const int block : peopleIn(part)) {
                companions[block] &= part;
            }
        }
    }
    Partition joined = blocks;
    for (std::size_t block = 0; block < blocks.size(); ++block) {
        joinOverlapping(joined, blocks[block] | blocks[std::countr_zero(companions[block])]);
    }
    return joined;
}

} // namespace

Subgroups findSubgroups(Graph graph) {
    const ModularityMatrix matrix(graph);
    Partition blocks;
    Partition alone;
    for (const int person : peopleIn(matrix.covered())) {
        (matrix.hasEdges(person) ? blocks : alone).push_back(1U << person);
    }
    if (blocks.empty()) {
        return {};
    }
    for (bool hasJoined = true; hasJoined && blocks.size() > mostSearchedBlocks;) {
        hasJoined = joinClosest(matrix, blocks);
    }
    if (blocks.size() <= mostSearchedBlocks) {
        blocks = searchExactly(matrix, blocks);
    }
    blocks.insert(blocks.end(), alone.begin(), alone.end());

    Subgroups split{{}, 0};
    for (const PersonSet block : blocks) {
        split.members.push_back(peopleIn(block));
        split.modularity += matrix.between(block, block);
    }
    std::ranges::sort(split.members);
    return split.modularity > modularityTie ? split : Subgroups{{peopleIn(matrix.covered())}, 0};
}

} // namespace murmr
