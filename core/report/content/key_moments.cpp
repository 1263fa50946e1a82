#include "core/base/parallel.h"
#include "core/coding/imported_media.h"
#include "core/media/video_reader.h"
#include "core/report/content/sections.h"
#include "core/report/content/wording.h"

#include <numeric>

namespace murmr::report {
namespace {

constexpr std::size_t mostMoments = 5;
constexpr int stillsPerMoment = 3;
constexpr QSize stillBounds(480, 360);

struct Still {
    std::size_t moment = 0;
    int person = 0;
    const MediaFile* file = nullptr;
    Time time{};
    QImage image;
};

/// Findings at about the same time become one moment.
Findings momentsAmong(const Findings& findings, Interval whole) {
    Findings moments;
    for (const Finding& finding : findings) {
        const auto same = std::ranges::find(moments, finding.span, &Finding::span);
        if (same != moments.end()) {
            same->text += ' ' + finding.text;
        } else if (finding.span != whole && moments.size() < mostMoments) {
            moments.push_back(finding);
        }
    }
    std::ranges::stable_sort(moments, {}, [](const Finding& moment) { return moment.span.start; });
    return moments;
}

/// From the cameras of those concerned first.
std::vector<Still> stillsFor(const Findings& moments, const Session& session) {
    std::vector<Still> stills;
    for (std::size_t moment = 0; moment < moments.size(); ++moment) {
        std::vector<int> people(session.members.size());
        std::iota(people.begin(), people.end(), 0);
        std::ranges::stable_partition(
            people, [&](int person) { return std::ranges::count(moments[moment].people, person) > 0; });
        const Time time = moments[moment].span.middle();
        for (int taken = 0; const int person : people) {
            const auto& media = session.members[person].media;
            const auto video = std::ranges::find_if(
                media, [&](const MediaFile& file) { return file.hasPicture && file.span().contains(time); });
            if (video != media.end() && taken++ < stillsPerMoment) {
                stills.push_back({moment, person, &*video, time});
            }
        }
    }
    return stills;
}

/// A still stays null where its video has moved, is damaged or is another one.
void decodeStills(std::vector<Still>& stills, const Job& job) {
    std::map<const MediaFile*, std::vector<Still*>> byFile;
    for (Still& still : stills) {
        byFile[still.file].push_back(&still);
    }
    parallelFor(byFile.size(), job.silent(), [&](std::size_t i) {
        const auto& [file, wanted] = *std::next(byFile.begin(), static_cast<std::ptrdiff_t>(i));
        try {
            coding::requireAsImported(*file, job.silent());
            VideoReader reader(file->path, job.silent());
            for (Still* still : wanted) {
                const VideoFrame frame = reader.frameAt(file->clock.toOwn(still->time), stillBounds);
                still->image = frame.isDamaged ? QImage() : frame.image;
            }
        } catch (const InputError&) {
            return;
        }
    });
}

void addNotes(Blocks& blocks, const SessionFacts& facts) {
    std::vector<Note> notes = facts.source.project().notes();
    std::ranges::stable_sort(notes, {}, [](const Note& note) { return note.span.start; });
    ItemList items;
    for (const Note& note : notes) {
        if (note.folderName == facts.result.entry.folderName) {
            items.push_back({periodText(Clock{-facts.result.origin}.toShared(note.span)),
                             facts.source.names().inText(note.text)});
        }
    }
    if (!items.empty()) {
        blocks.emplace_back(Paragraph{Text::tr("Notes on the timeline"), Paragraph::Tone::Heading});
        blocks.emplace_back(items);
    }
}

} // namespace

Blocks keyMomentsOf(const SessionFacts& facts, const Findings& findings, const Job& job) {
    const Findings moments = momentsAmong(findings, facts.whole());
    std::vector<Still> stills =
        facts.source.names().isOn() ? std::vector<Still>() : stillsFor(moments, facts.streams);
    decodeStills(stills, job);
    Blocks blocks;
    if (std::erase_if(stills, [](const Still& still) { return still.image.isNull(); }) > 0) {
        blocks.emplace_back(
            Paragraph{Text::tr("Some stills are missing, since a video has moved or is damaged."),
                      Paragraph::Tone::Quiet});
    }
    ItemList items;
    for (std::size_t moment = 0; moment < moments.size(); ++moment) {
        items.push_back({periodText(moments[moment].span), moments[moment].text});
        FigureRow row{{}, stillsPerMoment};
        for (const Still& still : std::ranges::equal_range(stills, moment, {}, &Still::moment)) {
            row.figures.push_back(
                {{},
                 {},
                 Text::tr("%1's view at %2").arg(facts.result.people[still.person], clockText(still.time)),
                 still.image});
        }
        if (!row.figures.empty()) {
            blocks.emplace_back(std::exchange(items, {}));
            blocks.emplace_back(row);
        }
    }
    if (!items.empty()) {
        blocks.emplace_back(items);
    }
    addNotes(blocks, facts);
    return blocks;
}

} // namespace murmr::report
