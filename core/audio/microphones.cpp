#include "core/audio/microphones.h"

#include "core/audio/sound_groups.h"
#include "core/audio/speech_detection.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/recording/alignment.h"

namespace murmr {
namespace {

struct SoundFile {
    Participant* owner = nullptr;
    /// Its place in the owner's media.
    int index = 0;
    /// It is the one that the owner's speech would come from.
    bool isMicrophone = false;
    audio::BandLevels levels;

    MediaFile& media() const { return owner->media[index]; }
    bool isManual() const { return media().clockMethod == ClockMethod::Manual; }
    bool needsSpeech() const { return isMicrophone && !owner->speech; }
};

void addProblem(Recording& recording, const SoundFile& file, const Phrase& what, const Phrase& remedy) {
    recording.problems.push_back({what, remedy, file.media().path, 0, recording.name, file.owner->name});
}

void applyManualClocks(Recording& recording, const Adjustments& adjustments) {
    for (Participant& person : recording.participants) {
        for (MediaFile& media : person.media) {
            media = adjustedMedia(media, adjustments.of(person.name));
        }
    }
}

std::vector<SoundFile> soundFilesOf(Recording& recording) {
    std::vector<SoundFile> files;
    Time total{};
    for (Participant& person : recording.participants) {
        for (int index = 0; const MediaFile& media : person.media) {
            if (media.hasSound) {
                files.push_back({&person, index});
                total += media.duration;
            }
            if (files.size() > mostSoundFiles || total > mostSoundInSession) {
                throw InputError(
                    {Text::phrase("With this file, the session has more than the limit of %1 files with "
                                  "sound, or of %2 hours of sound.")
                         .arg(mostSoundFiles)
                         .arg(mostSoundInSession.count()),
                     Text::phrase("Keep one or two files for each person, cut to the session."), media.path});
            }
            ++index;
        }
    }
    return files;
}

/// A muted microphone says nothing about its wearer, not even that they were quiet.
void dropSilentFiles(Recording& recording, std::vector<SoundFile>& files) {
    std::erase_if(files, [&](const SoundFile& file) {
        const bool isSilent = file.levels.isSilent();
        if (isSilent) {
            addProblem(recording, file,
                       Text::phrase("The sound is entirely silent, so it gives neither speech nor a clock."),
                       Text::phrase("Check whether the microphone was muted."));
        }
        return isSilent;
    });
}

void chooseMicrophones(std::vector<SoundFile>& files) {
    for (SoundFile& file : files) {
        const auto suitability = [&](const SoundFile& other) {
            return std::tuple(other.owner == file.owner, !other.media().hasPicture, other.media().duration);
        };
        file.isMicrophone = &file == &*std::ranges::max_element(files, {}, suitability);
    }
}

void reportUnusedParts(Recording& recording, const std::vector<SoundFile>& files) {
    for (const SoundFile& file : files) {
        const auto isUsedInstead = [&](const SoundFile& other) {
            return other.needsSpeech() && other.owner == file.owner &&
                   other.media().hasPicture == file.media().hasPicture;
        };
        if (!file.isMicrophone && std::ranges::any_of(files, isUsedInstead)) {
            addProblem(
                recording, file,
                Text::phrase(
                    "This person's speech comes from a longer file, and counts as missing outside that."),
                Text::phrase("If they are parts of one recording, join them first."));
        }
    }
}

/// A file is placed relative to its owner's manual clock, or else to any manual clock in its group.
const audio::GroupedFile* anchorFor(const SoundFile& file, const audio::SoundGroup& group,
                                    std::span<const SoundFile> files) {
    const auto anchor = std::ranges::max_element(group, {}, [&](const audio::GroupedFile& member) {
        return std::pair(files[member.file].isManual(), files[member.file].owner == file.owner);
    });
    return files[anchor->file].isManual() ? &*anchor : nullptr;
}

void placeGroup(Recording& recording, const audio::SoundGroup& group, std::span<const SoundFile> files,
                bool isMainGroup) {
    const Phrase setByHand =
        Text::phrase("Check its offset against the waveforms, and set it there or in session.json.");
    for (const audio::GroupedFile& member : group) {
        const SoundFile& file = files[member.file];
        MediaFile& media = file.media();
        if (file.isManual() || files.size() == 1) {
            continue;
        }
        if (group.size() == 1) {
            addProblem(recording, file,
                       Text::phrase("The sound does not match that of any other file, so it was not moved."),
                       setByHand);
            continue;
        }
        const audio::GroupedFile* anchor = anchorFor(file, group, files);
        media.clock = anchor == nullptr ? member.clock
                                        : audio::clockRelativeTo(anchor->clock, member.clock, media.duration)
                                              .then(files[anchor->file].media().clock);
        media.clockMethod = ClockMethod::Sound;
        if (!isMainGroup && anchor == nullptr) {
            addProblem(
                recording, file,
                Text::phrase("The sound was lined up with some of the files, and does not match the rest."),
                setByHand);
        } else if (member.matchesInPart) {
            addProblem(recording, file,
                       Text::phrase(
                           "Only part of the sound matches the other files, as when a recording was paused."),
                       setByHand);
        }
    }
}

/// Microphones whose owners have a speech table take part too, since their voices reach the others.
void findSpeech(Recording& recording, const audio::SoundGroup& group, std::span<const SoundFile> files,
                const Job& job) {
    std::vector<const SoundFile*> microphones;
    std::vector<audio::Channel> channels;
    for (const audio::GroupedFile& member : group) {
        if (const SoundFile& file = files[member.file]; file.isMicrophone) {
            microphones.push_back(&file);
            channels.emplace_back(file.levels, member.clock);
        }
    }
    if (std::ranges::none_of(microphones, &SoundFile::needsSpeech)) {
        return;
    }
    const bool lacksMicrophones = microphones.size() < recording.participants.size();
    const auto [speech, hearsBystander] = audio::detectSpeech(channels, lacksMicrophones, job);
    for (std::size_t index = 0; index < speech.size(); ++index) {
        if (const SoundFile& file = *microphones[index]; file.needsSpeech()) {
            file.owner->speech = {speech[index].intersected(IntervalSet({{{}, file.media().duration}})),
                                  file.index};
        }
    }
    const Phrase checkTheSpeech = Text::phrase("Check the speech against the sound, or add a speech table.");
    if (microphones.size() == 1) {
        addProblem(
            recording, *microphones[0],
            Text::phrase("With no other microphone to compare with, loudness alone told this person's speech "
                         "from other voices."),
            checkTheSpeech);
    } else if (lacksMicrophones) {
        recording.problems.push_back(
            {.what = Text::phrase("Only %1 of %2 people have a microphone to compare, so "
                                  "the others' voices may count as theirs.")
                         .arg(microphones.size())
                         .arg(recording.participants.size()),
             .remedy = checkTheSpeech,
             .session = recording.name});
    } else if (hearsBystander && std::ranges::none_of(group, &audio::GroupedFile::matchesInPart)) {
        // Misaligned files also sound like a bystander, and are reported as a problem of their own.
        recording.problems.push_back(
            {.what = Text::phrase("Someone without a microphone seems to talk, and some of "
                                  "that may count as the wearers' speech."),
             .remedy = checkTheSpeech,
             .session = recording.name});
    }
}

} // namespace

void analyseMicrophones(Recording& recording, const Adjustments& adjustments, const Job& job) {
    applyManualClocks(recording, adjustments);
    std::vector<SoundFile> files = soundFilesOf(recording);
    const bool needsClocks = files.size() > 1 && !std::ranges::all_of(files, &SoundFile::isManual);
    if (!needsClocks &&
        std::ranges::all_of(files, [](const SoundFile& file) { return file.owner->speech.has_value(); })) {
        return;
    }

    parallelFor(files.size(), job.part(0, 0.6), [&](std::size_t index) {
        files[index].levels =
            audio::BandLevels(files[index].media().path, files[index].media().duration, job);
    });
    dropSilentFiles(recording, files);
    chooseMicrophones(files);
    reportUnusedParts(recording, files);

    std::vector<audio::Onsets> onsets(files.size());
    std::vector<Clock> expected(files.size());
    parallelFor(files.size(), job.part(0.6, 0.7), [&](std::size_t index) {
        onsets[index] = audio::onsetsOf(files[index].levels);
        expected[index] = files[index].media().clock;
    });

    const std::vector<audio::SoundGroup> groups = audio::groupBySound(onsets, expected, job.part(0.7, 0.85));
    const auto largest =
        std::ranges::max_element(groups, {}, [](const audio::SoundGroup& group) { return group.size(); });
    for (const audio::SoundGroup& group : groups) {
        placeGroup(recording, group, files, &group == &*largest);
        findSpeech(recording, group, files, &group == &*largest ? job.part(0.85, 1) : job.silent());
    }
}

} // namespace murmr
