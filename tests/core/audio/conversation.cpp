#include "tests/core/audio/conversation.h"

#include "core/demo/voice.h"
#include "core/media/audio_reader.h"

#include <QFile>

#include <map>
#include <numeric>

namespace murmr::test {
namespace {

using demo::Dice;

struct Label {
    QString clip;
    QString speaker;
    Interval span;
};

std::vector<Label> readLabels(const QString& folder) {
    QFile file(folder + "/labels.rttm");
    if (!file.open(QIODevice::ReadOnly)) {
        qFatal("Cannot read %s", qPrintable(file.fileName()));
    }
    std::vector<Label> labels;
    while (!file.atEnd()) {
        const QStringList cells = QString(file.readLine()).simplified().split(' ');
        const Time start = fromSeconds(cells[3].toDouble());
        labels.push_back({cells[1], cells[7], {start, start + fromSeconds(cells[4].toDouble())}});
    }
    return labels;
}

/// The parts of a label in which no one else speaks.
IntervalSet soloParts(const Label& label, const std::vector<Label>& labels) {
    IntervalSet parts({label.span});
    for (const Label& other : labels) {
        if (other.clip == label.clip && other.speaker != label.speaker) {
            parts = parts.intersected(IntervalSet({{-1s, other.span.start}, {other.span.end, 1h}}));
        }
    }
    return parts.withoutShorterThan(700ms);
}

/// The utterances of each speaker who has several, just as they are labelled: pauses included.
std::vector<std::vector<Samples>> readUtterances(const QString& folder) {
    const std::vector<Label> labels = readLabels(folder);
    std::map<QString, std::vector<Samples>> bySpeaker;
    for (const Label& label : labels) {
        for (const Interval part : soloParts(label, labels)) {
            AudioReader reader(folder + '/' + label.clip + ".wav", mixRate);
            reader.seek(part.start);
            reader.read(bySpeaker[label.speaker].emplace_back(part.length() * mixRate / 1s));
        }
    }
    std::vector<std::vector<Samples>> speakers;
    for (auto& [name, utterances] : bySpeaker) {
        if (utterances.size() > 1) {
            speakers.push_back(std::move(utterances));
        }
    }
    return speakers;
}

Samples murmured(Time length, const Dice& voice) {
    Samples samples(length * mixRate / 1s);
    demo::Voice(IntervalSet({{{}, length}}), voice).addTo(samples, 1);
    return samples;
}

void addAtLevel(const Samples& utterance, double decibels, std::span<float> voice) {
    const double power = std::inner_product(utterance.begin(), utterance.end(), utterance.begin(), 0.0) /
                         static_cast<double>(utterance.size());
    const auto gain = static_cast<float>(std::pow(10, decibels / 20) / std::sqrt(power));
    for (std::size_t index = 0; index < std::min(utterance.size(), voice.size()); ++index) {
        voice[index] += gain * utterance[index];
    }
}

} // namespace

Conversation makeConversation(const ConversationOptions& options) {
    Dice dice(options.seed, 0, Dice::Purpose::Talk);
    auto speakers = options.voicesFolder.isEmpty() ? std::vector<std::vector<Samples>>()
                                                   : readUtterances(options.voicesFolder);
    std::ranges::shuffle(speakers, dice.engine());
    Conversation conversation{std::vector(options.people, Samples(options.duration * mixRate / 1s)),
                              std::vector<IntervalSet>(options.people)};

    int person = 0;
    int turn = 0;
    for (Time start = 1s; start < options.duration - 1s;) {
        person = dice.otherThan(person, options.people);
        IntervalSet& speech = conversation.speech[person];
        if (person == 0 && options.turnsOfFirst && std::ssize(speech) >= *options.turnsOfFirst) {
            continue;
        }
        start = speech.isEmpty()
                    ? start
                    : std::max(start, speech.intervals().back().end + dice.secondsBetween(0.5, 1.5));
        const auto* recorded = speakers.empty() ? nullptr : &speakers[person % speakers.size()];
        const Samples utterance =
            recorded != nullptr
                ? (*recorded)[dice.below(static_cast<int>(recorded->size()))]
                : murmured(400ms + dice.lengthAround(2.5), Dice(options.seed, ++turn, Dice::Purpose::Voice));
        const Interval span = Interval{start, start + Time(1s) * std::ssize(utterance) / mixRate}.clippedTo(
            {{}, options.duration});
        if (!span.isEmpty()) {
            addAtLevel(utterance, dice.between(-33, -27),
                       std::span(conversation.voices[person]).subspan(start * mixRate / 1s));
            speech.append(span);
        }
        start = dice.chance(options.overlap)
                    ? std::max(start + 200ms, span.end - dice.secondsBetween(0.3, 2))
                    : std::max(start, span.end) + dice.secondsBetween(0.1, options.pauseSeconds);
    }
    return conversation;
}

} // namespace murmr::test
