#include "widgets/study/waveform_chart.h"

#include "core/audio/waveform.h"
#include "core/base/failure.h"
#include "core/recording/alignment.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/study/clocks_table.h"

#include <QMouseEvent>

namespace murmr {
namespace {

/// On a square-root scale up to the loudest, which keeps the others' faint voices visible for aligning.
std::vector<float> drawnLevels(std::vector<float> levels) {
    const float loudest = levels.empty() ? 1 : std::max(std::ranges::max(levels), 1e-6F);
    std::ranges::transform(levels, levels.begin(), [&](float level) { return std::sqrt(level / loudest); });
    return levels;
}

float peakWithin(const std::vector<float>& levels, Interval own) {
    const auto indexOf = [&](double index) {
        return static_cast<std::ptrdiff_t>(std::clamp<double>(index, 0, std::ssize(levels)));
    };
    const auto first = levels.begin() + indexOf(std::floor(toSeconds(own.start) * envelopeRate));
    const auto last = levels.begin() + indexOf(std::ceil(toSeconds(own.end) * envelopeRate));
    return first < last ? *std::max_element(first, last) : 0;
}

} // namespace

WaveformChart::WaveformChart(StudyState& state) : m_state(state) {
    setAccessibleName(tr("Waveforms"));
    setToolTip(
        tr("Drag a waveform to move its file. Scroll to zoom. The line below it is the person's speech."));
    viewport()->setCursor(Qt::SizeHorCursor);
    connect(&state, &StudyState::changed, this, &WaveformChart::listRows);
}

void WaveformChart::listRows() {
    m_rows.clear();
    Interval extent;
    std::vector<Lane> lanes;
    if (const SessionOverview* overview = m_state.overview()) {
        m_origin = overview->span.start;
        extent.end = overview->span.length();
        for (const PersonOverview& person : overview->people) {
            for (const MediaFile& found : person.media) {
                const MediaFile file =
                    adjustedMedia(found, m_state.entry()->adjustments.of(person.folderName));
                if (file.hasSound) {
                    lanes.push_back(
                        {34, 80,
                         [this, row = static_cast<int>(m_rows.size())](
                             QPainter& painter, const QRectF& rect) { paintLane(painter, row, rect); }});
                    m_rows.push_back({person.folderName, personColour(*person.member), file, person.speech});
                    extent.end = std::max(extent.end, std::min(file.span().end - m_origin, longestSession));
                }
            }
        }
    }
    if (m_drag && m_drag->lane >= std::ssize(m_rows)) {
        m_drag.reset();
    }
    // An edit keeps the zoom.
    const bool isSameSession = std::exchange(m_session, m_state.currentIndex()) == m_state.currentIndex();
    axis().setExtent(extent, isSameSession ? TimeAxis::Zoom::Keep : TimeAxis::Zoom::Reset);
    setLanes(std::move(lanes), tr("This session has no sound."));
    loadWaveforms();
}

void WaveformChart::showEvent(QShowEvent* /*event*/) {
    loadWaveforms();
}

void WaveformChart::loadWaveforms() {
    const auto isShown = [&](const auto& entry) {
        return std::ranges::any_of(m_rows, [&](const Row& lane) { return lane.file.path == entry.first; });
    };
    if (!std::ranges::all_of(m_waveforms, isShown)) {
        m_decoder.abandon();
        m_waveforms.clear();
    }
    for (const Row& lane : m_rows) {
        const QString path = lane.file.path;
        if (!isVisible() || !m_waveforms.emplace(path, Waveform{{}, tr("Reading…")}).second) {
            continue;
        }
        const auto keep = [this, path](Waveform waveform) {
            m_waveforms[path] = std::move(waveform);
            viewport()->update();
        };
        m_decoder.enqueue(
            [path](const Job& job) { return Waveform{drawnLevels(waveformEnvelope(path, job))}; }, keep,
            [keep](const std::exception_ptr& failure) { keep({{}, explanationOf(failure).toString()}); });
    }
}

void WaveformChart::paintLane(QPainter& painter, int lane, const QRectF& rect) {
    const Row& shown = m_rows.at(lane);
    const bool isDragged = m_drag && m_drag->lane == lane;
    Clock clock = shown.file.clock;
    clock.offset += isDragged ? m_drag->shift : 0s;

    const double lineHeight = painter.fontMetrics().height();
    const QRectF label(0, rect.center().y() - lineHeight, axis().left() - spacing::medium, lineHeight);
    paintLine(painter, label, m_state.entry()->adjustments.nameOf(shown.person), theme().text);
    paintLine(painter, label.translated(0, lineHeight),
              isDragged ? tr("%L1 s").arg(toSeconds(clock.offset), 0, 'f', 3) : shown.file.name(),
              theme().mutedText);

    clock.offset -= m_origin;
    const QRectF band = rect.adjusted(0, 1, 0, -6);
    painter.fillRect(axis().rectOf(clock.toShared(Interval{0s, shown.file.duration}), band),
                     isDragged ? theme().highlight : theme().window);
    axis().paintIntervals(painter, shown.speech, QRectF(0, band.bottom() + 1, rect.width(), 2), theme().text);
    const auto waveform = m_waveforms.find(shown.file.path);
    if (waveform == m_waveforms.end()) {
        return;
    }
    paintHint(painter, axis().rectOf(axis().visible(), band), waveform->second.message);
    for (int x = qRound(axis().left()); x < axis().right(); ++x) {
        const Interval own{clock.toOwn(axis().timeAt(x)), clock.toOwn(axis().timeAt(x + 1))};
        const double height = band.height() * peakWithin(waveform->second.levels, own);
        painter.fillRect(QRectF(x, band.center().y() - height / 2, 1, height), shown.colour);
    }
}

void WaveformChart::mousePressEvent(QMouseEvent* event) {
    if (const auto lane = laneAt(event->position()); lane && event->button() == Qt::LeftButton) {
        m_drag = {*lane, axis().timeAt(event->position().x())};
    }
}

void WaveformChart::mouseMoveEvent(QMouseEvent* event) {
    if (m_drag) {
        m_drag->shift = std::chrono::round<std::chrono::milliseconds>(axis().timeAt(event->position().x()) -
                                                                      m_drag->grabbed);
        viewport()->update();
    }
}

void WaveformChart::mouseReleaseEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    const auto drag = std::exchange(m_drag, std::nullopt);
    // A click that slips by a pixel must not move a file by seconds.
    if (drag && std::abs(event->position().x() - axis().xOf(drag->grabbed)) >= 3) {
        const Row moved = m_rows.at(drag->lane);
        setMediaClock(m_state, moved.person, moved.file,
                      Clock{moved.file.clock.offset + drag->shift, moved.file.clock.driftPpm});
    }
}

} // namespace murmr
