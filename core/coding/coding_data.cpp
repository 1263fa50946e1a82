#include "core/coding/coding_data.h"

#include "core/base/text.h"
#include "core/project/coding_store.h"
#include "core/temporal/results/pattern_names.h"

namespace murmr::coding {

WindowLocation CodingData::locationOf(WindowId window) const {
    const Window& stored = windows.at(window);
    const SessionFrame& frame = frames.at(stored.place.folder);
    const auto [a, b] = frame.namesOf(stored.place);
    return {frame.name(), a, b, frame.spanOf(stored)};
}

Footage CodingData::footageOf(WindowId window) const {
    const Place& place = windows.at(window).place;
    return frames.at(place.folder).footageOf(place, locationOf(window).span);
}

std::vector<WindowId> CodingData::sorted(std::vector<WindowId> ids) const {
    std::multimap<WindowLocation, WindowId> order;
    for (const WindowId id : ids) {
        order.emplace(locationOf(id), id);
    }
    std::ranges::transform(order, ids.begin(), [](const auto& entry) { return entry.second; });
    return ids;
}

const Sample* CodingData::currentSample() const {
    const Sample* newest = nullptr;
    for (const Sample& sample : samples) {
        newest = sample.seed ? &sample : newest;
    }
    return newest;
}

QStringList CodingData::coders() const {
    QStringList names;
    for (const auto& [coder, answers] : labels) {
        if (coder != consensus) {
            names << coder;
        }
    }
    return names;
}

const Answer* CodingData::answerOf(const QString& coder, WindowId window) const {
    const auto answers = labels.find(coder);
    return answers != labels.end() && answers->second.contains(window) ? &answers->second.at(window)
                                                                       : nullptr;
}

std::vector<Code> CodingData::codebook() const {
    std::vector<Code> offered;
    std::ranges::copy_if(codes, std::back_inserter(offered), &Code::isOffered);
    std::ranges::stable_sort(offered, {}, &Code::isFixed);
    return offered;
}

const Code* CodingData::codeNamed(const QString& name) const {
    auto found = std::ranges::find_if(
        codes, [&](const Code& known) { return isSameName(known.name.simplified(), name); });
    if (found == codes.end()) {
        found = std::ranges::find_if(codes, [&](const Code& known) {
            return known.formerNames.contains(name, Qt::CaseInsensitive) || isSameName(titleOf(known), name);
        });
    }
    return found != codes.end() ? &*found : nullptr;
}

QString CodingData::spellingOf(const QString& name) const {
    const QString tidy = name.simplified().normalized(QString::NormalizationForm_C);
    QStringList known = coders() << consensus;
    if (const Sample* sample = currentSample()) {
        for (const auto& [coder, share] : sample->shares) {
            known << coder;
        }
    }
    for (const auto& [token, coder] : packs) {
        known << coder;
    }
    const auto same =
        std::ranges::find_if(known, [&](const QString& other) { return isSameName(other, tidy); });
    return same != known.end() ? *same : tidy;
}

CodingData loadCodingData(const Project& project, const Run* run, const Job& job, Frames known) {
    CodingData codingData{Store::read(project), std::move(known)};
    std::set<QString> folders;
    for (const auto& [id, window] : codingData.windows) {
        folders.insert(window.place.folder);
    }
    addFrames(codingData.frames, folders, project, run, job);
    return codingData;
}

QString titleOf(const Code& code) {
    if (!code.isFixed()) {
        return patternTitle(code.name);
    }
    return code.id == noneOfThese ? Text::tr("None of these") : Text::tr("Cannot tell");
}

QString describe(const WindowLocation& window) {
    return QString("%1, %2 – %3, %4–%5")
        .arg(window.session, window.a, window.b, clockText(window.span.start), clockText(window.span.end));
}

QString objectionToCoder(const QString& name) {
    if (name.isEmpty()) {
        return Text::tr("The coder has no name.");
    }
    return isSameName(name, "model") || isSameName(name, consensus)
               ? Text::tr("“%1” has a meaning of its own in the results, and cannot name a coder.").arg(name)
               : QString();
}

WindowIndex::WindowIndex(const CodingData& codingData) : m_codingData(codingData) {
    for (const auto& [id, window] : codingData.windows) {
        const Interval span = codingData.locationOf(id).span;
        m_windows[window.place].emplace(span.start, std::pair(span.end, id));
    }
}

std::optional<WindowId> WindowIndex::find(const Place& place, Interval span) const {
    if (const auto pair = m_windows.find(place); pair != m_windows.end()) {
        const auto last = pair->second.upper_bound(span.start + timeTolerance);
        for (auto near = pair->second.lower_bound(span.start - timeTolerance); near != last; ++near) {
            if (std::chrono::abs(near->second.first - span.end) <= timeTolerance) {
                return near->second.second;
            }
        }
    }
    return std::nullopt;
}

WindowId WindowIndex::findOrAdd(Store& store, const Place& place, Interval span) {
    if (const auto known = find(place, span)) {
        return *known;
    }
    const WindowId id = store.addWindow(m_codingData.frames.at(place.folder).anchored(place, span));
    m_windows[place].emplace(span.start, std::pair(span.end, id));
    return id;
}

} // namespace murmr::coding
