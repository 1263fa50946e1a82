#include "core/report/content/wording.h"

#include "core/temporal/results/pattern_names.h"

#include <QLocale>

namespace murmr::report {

QString percentText(double share) {
    return isKnown(share) ? Text::tr("%L1%").arg(qRound(100 * share)) : "–";
}

QString numberText(double value, int decimals) {
    return isKnown(value) ? QLocale().toString(value, 'f', decimals) : "–";
}

QString lengthText(double seconds) {
    if (!isKnown(seconds)) {
        return "–";
    }
    const int whole = qRound(seconds);
    if (whole < 60) {
        return Text::tr("%1\u00A0s").arg(whole);
    }
    return whole % 60 == 0 ? Text::tr("%1\u00A0min").arg(whole / 60)
                           : Text::tr("%1\u00A0min\u00A0%2\u00A0s").arg(whole / 60).arg(whole % 60);
}

QString periodText(Interval span) {
    return Text::tr("%1–%2").arg(clockText(span.start), clockText(span.end));
}

QString fenced(const QString& name) {
    return name.isRightToLeft() ? name + QChar(0x200E) : name;
}

QString listText(QStringList items) {
    std::ranges::transform(items, items.begin(), fenced);
    return items.size() < 2
               ? items.value(0)
               : Text::tr("%1 and %2").arg(items.first(items.size() - 1).join(Text::tr(", ")), items.back());
}

QString pairName(const QStringList& people, Pair pair) {
    return fenced(people[pair.a]) + " – " + fenced(people[pair.b]);
}

QString footerOf(const Run& run, bool isSimulated) {
    const QString origin = Text::tr("MURMR %1 · analysed on %2")
                               .arg(run.programVersion, run.created.date().toString(Qt::ISODate));
    return isSimulated ? Text::tr("Simulated data · %1").arg(origin) : origin;
}

bool hasPatterns(const Run& run) {
    return run.patterns && !run.patterns->clusters.empty();
}

bool hasFirmPatterns(const Run& run) {
    return hasPatterns(run) && !run.patterns->quality.isWeak;
}

QStringList patternNamesOf(const Run& run) {
    QStringList names;
    if (run.patterns) {
        std::ranges::transform(run.patterns->clusters, std::back_inserter(names), patternTitle,
                               &Pattern::name);
    }
    return names;
}

} // namespace murmr::report
