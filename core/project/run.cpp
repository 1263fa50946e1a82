#include "core/project/run.h"

#include "core/base/text.h"

namespace murmr {

Caveats Caveats::of(Channel channel) const {
    const bool isFused = channel == Channel::Fused;
    return {hasSeparateOrigins && (isFused || channel == Channel::Proximity),
            usesHeadAsGaze && (isFused || channel == Channel::Attention)};
}

QString Caveats::text() const {
    return ((usesHeadAsGaze ? Text::tr("Head direction stands in for gaze.") : QString()) + ' ' +
            (hasSeparateOrigins ? Text::tr("The headsets may not share an origin.") : QString()))
        .trimmed();
}

QString Caveats::keys() const {
    return (QString(usesHeadAsGaze ? "head_as_gaze " : "") + (hasSeparateOrigins ? "separate_origins" : ""))
        .trimmed();
}

std::span<const PatternWindow> Run::windowsOf(std::size_t session) const {
    if (!patterns) {
        return {};
    }
    return std::ranges::equal_range(patterns->windows, static_cast<std::int32_t>(session), {},
                                    &PatternWindow::session);
}

QString summaryOf(const Run& run) {
    QString summary = Text::tr("Sessions analysed: %1.").arg(run.sessions.size());
    if (run.patterns && !run.patterns->clusters.empty()) {
        summary += ' ' + Text::tr("%1 patterns in %L2 windows.")
                             .arg(run.patterns->clusters.size())
                             .arg(run.patterns->windows.size());
        if (run.patterns->quality.isWeak) {
            summary += ' ' + Text::tr("Weak structure: they separate no better than shuffled data.");
        }
    }
    return summary;
}

} // namespace murmr
