#include "core/import/formats/rttm.h"

#include "core/base/text.h"
#include "core/import/limits.h"
#include "core/import/streams/interval_rows.h"
#include "core/import/text/text_lines.h"
#include "core/import/text/time_reader.h"

#include <QRegularExpression>

namespace murmr {
namespace {

struct RttmTurn {
    QString speaker;
    Interval span;
    std::int64_t line = 0;
};

using TurnsByRecording = std::map<QString, std::vector<RttmTurn>>;

/// Type, recording, channel, start, duration, two unused fields, speaker, and up to two more.
/// Recordings and speakers may have spaces in their names, though the format does not foresee it.
std::optional<std::pair<QString, RttmTurn>> parseTurn(const QString& line, std::int64_t number) {
    static const QRegularExpression fields(
        R"(^\S+ (.+?) (?:\d+|<NA>) ([-+\d.,eE]+) ([-+\d.,eE]+) (?![\d.,]+ <NA> <NA> )\S+ \S+ (.+?)(?: (?:<NA>|[\d.,]+)(?: <NA>| [\d.,]+)?)?$)");
    const auto match = fields.match(line);
    const std::optional<Time> start = parseSeconds(match.captured(2));
    const std::optional<Time> length = parseSeconds(match.captured(3));
    if (!start || !length) {
        return std::nullopt;
    }
    return std::pair(match.captured(1), RttmTurn{match.captured(4), {*start, *start + *length}, number});
}

TurnsByRecording readTurns(const QString& path, Problems& problems, const Job& job) {
    static const QRegularExpression otherLine(
        R"(^($|;|#|```|(SPKR-INFO|SEGMENT|NOSCORE|NO_RT_METADATA|LEXEME|NON-LEX|NON-SPEECH|FILLER|EDIT|IP|CB|A/P|SU) ))",
        QRegularExpression::CaseInsensitiveOption);
    TurnsByRecording turns;
    bool hadTail = false;
    for (TextLines lines({path}, largestAnnotation); lines.next();) {
        job.checkpoint();
        const QString line = textOf(lines.line()).simplified();
        const bool isTurn = line.startsWith("SPEAKER ", Qt::CaseInsensitive);
        if (!isTurn && otherLine.match(line).hasMatch()) {
            continue;
        }
        const auto turn = isTurn ? parseTurn(line, lines.number()) : std::nullopt;
        // Without the fields after it, the speaker's name may itself be cut short.
        const bool lacksTail = turn && line.endsWith(turn->second.speaker);
        if (lines.isUnfinished() && !turns.empty() && (!turn || (lacksTail && hadTail))) {
            problems.push_back(cutOffProblem(path, lines.number()));
        } else if (turn) {
            turns[turn->first].push_back(turn->second);
            hadTail = !lacksTail;
        } else {
            throw InputError(
                {Text::phrase("“%1” is not a line of RTTM.").arg(excerpt(line)),
                 Text::phrase("Write it as: SPEAKER recording 1 start duration <NA> <NA> name <NA> <NA>"),
                 path, lines.number()});
        }
    }
    return turns;
}

const std::vector<RttmTurn>& turnsOfSession(const TurnsByRecording& turns, const QStringList& names,
                                            const QString& path, Problems& problems) {
    if (turns.size() == 1) {
        return turns.begin()->second;
    }
    // Tools write a space in a recording's name as an underscore.
    const auto keyOf = [](const QString& name) {
        return name.normalized(QString::NormalizationForm_C).toCaseFolded().replace(' ', '_');
    };
    QStringList recordings;
    for (const QString& name : names) {
        for (const auto& [recording, itsTurns] : turns) {
            if (keyOf(recording) == keyOf(name)) {
                problems.push_back({Text::phrase("Of the file's %1 recordings, “%2” was read.")
                                        .arg(QString::number(turns.size()), recording),
                                    {},
                                    path});
                return itsTurns;
            }
            recordings << recording;
        }
    }
    throw InputError(
        {Text::phrase("The file has several recordings, and none is named as this session is: %1.")
             .arg(excerpt(recordings.first(std::ssize(turns)).join(", "))),
         Text::phrase(R"(Name the one to read in session.json, as in {"recording": "%1"}.)")
             .arg(recordings[0]),
         path});
}

} // namespace

FileContent readRttm(const QString& path, const QStringList& recordingNames, const Job& job) {
    FileContent content{.hasAllSpeech = true};
    const TurnsByRecording turns = readTurns(path, content.problems, job);
    if (turns.empty()) {
        return emptyFile(path);
    }
    std::map<QString, IntervalRows> speakers;
    for (const RttmTurn& turn : turnsOfSession(turns, recordingNames, path, content.problems)) {
        speakers.try_emplace(checkedName(turn.speaker, path, turn.line), path)
            .first->second.add(turn.span, turn.line);
        if (speakers.size() > mostSpeakers) {
            throw InputError(tooManySpeakersProblem(path, turn.line));
        }
    }
    for (const auto& [speaker, rows] : speakers) {
        content.tracks.push_back({speaker, rows.speech({path}, content.problems)});
    }
    return content;
}

} // namespace murmr
