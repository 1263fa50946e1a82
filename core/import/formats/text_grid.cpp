#include "core/base/text.h"
#include "core/import/formats/annotations.h"
#include "core/import/limits.h"
#include "core/import/text/text_lines.h"
#include "core/import/text/time_reader.h"

#include <QRegularExpression>

namespace murmr {
namespace {

/// Praat reads only the free-standing numbers and the quoted texts of a file, which is why one reader
/// serves the long form and the short.
class PraatValues {
public:
    explicit PraatValues(QString path)
        : m_path(std::move(path)), m_text(readText(m_path, largestAnnotation)) {
        static const QRegularExpression value(
            R"re("((?:[^"]++|"")*+)"|(?<![^\s=])([-+.]?\d\S*)|![^\n]*|\[[^\[\]\n]*\])re");
        m_matches = value.globalMatch(m_text);
    }

    std::int64_t line() const { return m_line; }
    QString text() { return next(1).replace("\"\"", "\""); }

    Time time() {
        const std::optional<Time> time = parseSeconds(next(2));
        require(time.has_value());
        return *time;
    }

    int count() {
        bool isCount = false;
        const int count = next(2).toInt(&isCount);
        require(isCount && count >= 0);
        return count;
    }

    void require(bool holds) const {
        if (!holds) {
            throw InputError({Text::phrase("The file ends early or is no TextGrid from here on."),
                              Text::phrase("Save it again from Praat, as a text file."), m_path, m_line});
        }
    }

    bool isAtEnd() { return !nextMatch().hasMatch(); }

private:
    QRegularExpressionMatch nextMatch() {
        while (m_matches.hasNext()) {
            QRegularExpressionMatch match = m_matches.next();
            m_line += QStringView(m_text).sliced(m_position, match.capturedStart() - m_position).count('\n');
            m_position = match.capturedStart();
            if (match.lastCapturedIndex() > 0) {
                return match;
            }
        }
        return {};
    }

    QString next(int group) {
        const QRegularExpressionMatch match = nextMatch();
        require(match.lastCapturedIndex() == group);
        return match.captured(group);
    }

    QString m_path;
    QString m_text;
    QRegularExpressionMatchIterator m_matches;
    qsizetype m_position = 0;
    std::int64_t m_line = 1;
};

} // namespace

FileContent readTextGrid(const QString& path, const Job& job) {
    PraatValues values(path);
    values.require(values.text().startsWith("ooTextFile") && values.text() == "TextGrid");
    values.time();
    values.time();
    const int tierCount = values.count();
    if (static_cast<std::size_t>(tierCount) > mostSpeakers) {
        throw InputError(tooManySpeakersProblem(path, values.line()));
    }
    FileContent content;
    for (int index = 0; index < tierCount; ++index) {
        const bool hasIntervals = values.text() == "IntervalTier";
        const QString spelling = values.text();
        const std::int64_t line = values.line();
        const QString name = checkedName(spelling, path, line);
        values.time();
        values.time();
        Tier tier{.isEmptyLabelSpeech = false};
        for (int left = values.count(); left > 0; --left) {
            job.checkpoint();
            const Time start = values.time();
            const Time end = hasIntervals ? values.time() : start;
            tier.labels.push_back({{start, end}, values.text().trimmed(), values.line()});
        }
        if (hasIntervals) {
            content.tracks.push_back({name, std::move(tier)});
        } else {
            content.problems.push_back(
                {Text::phrase("The tier “%1” holds points, not intervals, and was passed over.").arg(name),
                 {},
                 path,
                 line});
        }
    }
    values.require(values.isAtEnd());
    return content;
}

} // namespace murmr
