#include "core/import/streams/tier.h"

#include "core/base/text.h"
#include "core/import/limits.h"
#include "core/import/streams/interval_rows.h"
#include "core/import/text/text_lines.h"

#include <QRegularExpression>

namespace murmr {
namespace {

constexpr auto silenceWords = "(?:sil|silent|silence|pause|non?[-_ ]?speech|noise)";

bool isSpokenText(const QString& text) {
    static const QRegularExpression pause(
        QString(R"(^(?:\(+[^)]*+\)+|\[[^\]]*+\]|<[^>]*+>|\{[^}]*+\}|[^\p{L}\p{N}\x{FFFD}]|\b%1\b)*+$)")
            .arg(silenceWords),
        QRegularExpression::CaseInsensitiveOption);
    // Conversation analysts put overlapping talk in square brackets. Three or more words in brackets count as
    // talk, since the name of a noise has only one or two.
    static const QRegularExpression bracketedTalk(R"(^\[[^\]]*\s\S+\s[^\]]*\]\W*$)");
    constexpr qsizetype longestPauseLabel = 200;
    return text.size() > longestPauseLabel || !pause.match(text).hasMatch() ||
           bracketedTalk.match(text).hasMatch();
}

} // namespace

bool namesSilence(const QString& text) {
    static const QRegularExpression word(QRegularExpression::anchoredPattern(silenceWords),
                                         QRegularExpression::CaseInsensitiveOption);
    return word.match(text).hasMatch();
}

void reportPauses(const FaultCounter& pauses, const QString& file, Problems& problems) {
    pauses.report(problems, file,
                  Text::phrase("Labels of pauses or noises, such as (.) or [laughs], are no speech: %1."));
}

SpeechStream speechOfTier(const Tier& tier, const QString& file, Problems& problems) {
    IntervalRows rows(file);
    FaultCounter pauses;
    for (const Label& label : tier.labels) {
        if (isSpokenText(label.text) || (label.text.isEmpty() && tier.isEmptyLabelSpeech)) {
            rows.add(label.span, label.line);
        } else if (!label.text.trimmed().isEmpty()) {
            pauses.add(label.line);
        }
    }
    reportPauses(pauses, file, problems);
    return rows.speech({file}, problems);
}

GazeStream gazeOfTier(const Tier& tier, const QString& file, Problems& problems) {
    IntervalRows rows(file);
    for (const Label& label : tier.labels) {
        rows.add(label.span, label.line, label.text.toStdString());
    }
    return rows.gaze({file}, problems);
}

std::vector<Track> tiersBySpeaker(const Tier& tier, const QString& file) {
    std::map<QString, Tier> tiers;
    for (const Label& label : tier.labels) {
        if (isSpokenText(label.text) || label.text.isEmpty()) {
            tiers[checkedName(label.text, file, label.line)].labels.push_back({label.span, {}, label.line});
        }
        if (tiers.size() > mostSpeakers) {
            throw InputError(tooManySpeakersProblem(file, label.line));
        }
    }
    std::vector<Track> tracks;
    tracks.reserve(tiers.size());
    for (auto& [name, own] : tiers) {
        tracks.push_back({name, std::move(own)});
    }
    return tracks;
}

} // namespace murmr
