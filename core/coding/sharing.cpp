#include "core/base/text.h"
#include "core/coding/sampling.h"

#include <QCryptographicHash>

namespace murmr::coding {
namespace {

/// Shuffles the sample's windows reproducibly from its seed, differently for each `purpose`.
std::vector<WindowId> shuffledWindows(const Sample& sample, const QString& purpose) {
    std::map<QByteArray, WindowId> order;
    for (const auto& [window, cluster] : sample.clusters) {
        const QString key =
            QString("%1 %2 ").arg(sample.seed.value_or(0)).arg(static_cast<qint64>(window)) + purpose;
        order[QCryptographicHash::hash(key.toUtf8(), QCryptographicHash::Sha256)] = window;
    }
    std::vector<WindowId> windows;
    std::ranges::transform(order, std::back_inserter(windows),
                           [](const auto& entry) { return entry.second; });
    return windows;
}

Shares startingShares(const CodingData& codingData, const Sample& sample, const QStringList& coders) {
    Shares shares;
    for (const QString& typed : coders) {
        const QString coder = codingData.spellingOf(typed);
        if (const QString objection = objectionToCoder(coder); !objection.isEmpty()) {
            throw InputError({objection, Text::tr("Choose another name.")});
        }
        if (std::ranges::any_of(shares, [&](const auto& share) { return isSameName(share.first, coder); })) {
            continue;
        }
        std::set<WindowId>& share = shares[coder];
        for (const auto& [window, cluster] : sample.clusters) {
            if (codingData.answerOf(coder, window) != nullptr) {
                share.insert(window);
            }
        }
    }
    if (shares.size() > mostCoders) {
        throw InputError({Text::tr("There are more coders than the limit of %1.").arg(mostCoders),
                          Text::tr("Share the windows among fewer.")});
    }
    return shares;
}

} // namespace

Sample sharedOut(const CodingData& codingData, Sample sample, const QStringList& coders, int percentTwice) {
    sample.percentTwice = percentTwice;
    sample.shares = startingShares(codingData, sample, coders);
    std::vector<std::set<WindowId>*> queue;
    for (auto& [coder, share] : sample.shares) {
        queue.push_back(&share);
    }
    std::vector<WindowId> windows = shuffledWindows(sample, {});
    std::ranges::stable_sort(windows, {}, [&](WindowId window) { return sample.clusters.at(window); });

    const auto twiceAmong = [&](std::size_t count) { return (count * percentTwice + 50) / 100; };
    for (std::size_t i = 0; i < windows.size(); ++i) {
        const auto hasIt = [&](const std::set<WindowId>* share) { return share->contains(windows[i]); };
        const std::size_t wanted = std::min(1 + twiceAmong(i + 1) - twiceAmong(i), queue.size());
        for (std::size_t given = std::ranges::count_if(queue, hasIt); given < wanted; ++given) {
            const auto idlest = std::ranges::min_element(
                queue, {}, [&](const auto* share) { return std::pair(hasIt(share), share->size()); });
            (*idlest)->insert(windows[i]);
            std::rotate(idlest, idlest + 1, queue.end());
        }
    }
    return sample;
}

std::vector<WindowId> windowsFor(const CodingData& codingData, const QString& coder) {
    const Sample* sample = codingData.currentSample();
    if (sample == nullptr) {
        return {};
    }
    std::vector<WindowId> windows = shuffledWindows(*sample, coder);
    if (const auto share = sample->shares.find(coder); share != sample->shares.end()) {
        std::erase_if(windows, [&](WindowId window) { return !share->second.contains(window); });
    }
    return windows;
}

} // namespace murmr::coding
