#include "widgets/pattern_map/pattern_map.h"

#include "widgets/common/parts.h"

#include <QApplication>
#include <QMouseEvent>
#include <QToolTip>

namespace murmr {

PatternMap::PatternMap(Selection& selection, QWidget* parent) : QWidget(parent), m_selection(selection) {
    setAccessibleName(tr("Map of all windows"));
    connect(&selection, &Selection::runChanged, this, &PatternMap::loadPoints);
    connect(&selection, &Selection::pairChanged, this, &PatternMap::updateLook);
    connect(&selection, &Selection::windowChanged, this, &PatternMap::updateLook);
}

void PatternMap::loadPoints() {
    const Run* run = m_selection.run();
    m_points = run != nullptr && run->patterns ? mapPointsOf(*run->patterns) : std::vector<MapPoint>();
    if (m_canvas) {
        m_canvas->setPoints(m_points);
        m_canvas->widget()->setVisible(!m_points.empty());
    } else if (!m_points.empty()) {
        // Starting OpenGL takes a moment, in which the other views should already be on screen.
        QMetaObject::invokeMethod(this, &PatternMap::createCanvas, Qt::QueuedConnection);
    }
    update();
}

void PatternMap::createCanvas() {
    if (m_canvas) {
        return;
    }
    m_canvas = makeQt3dCanvas(this);
    if (!m_canvas) {
        m_canvas = makeFlatCanvas(this);
    }
    m_canvas->surface()->installEventFilter(this);
    m_canvas->setPoints(m_points);
    updateLook();
    m_canvas->widget()->setVisible(!m_points.empty());
}

void PatternMap::updateLook() {
    if (!m_canvas || m_points.empty()) {
        return;
    }
    const auto first = static_cast<int>(m_selection.patternWindow(m_selection.pairIndex(), 0) -
                                        m_selection.run()->patterns->windows.data());
    const auto count = static_cast<int>(m_selection.session()->structure.windows().size());
    // The more points, the smaller each.
    const float diameter = std::clamp(26 / std::pow(static_cast<float>(m_points.size()), 0.23F), 2.0F, 7.0F);
    m_look = {m_orbit.matrix(size()),
              {first, first + count},
              first + m_selection.window(),
              {diameter, std::max(diameter + 2.5F, 6.5F), 15}};
    m_canvas->widget()->setGeometry(rect());
    m_canvas->setLook(m_look);
}

const PatternWindow* PatternMap::windowAt(QPointF pixel) const {
    const auto index = pickWindow(m_points, m_look, size(), pixel);
    return index ? &m_selection.run()->patterns->windows[*index] : nullptr;
}

QString PatternMap::describe(const PatternWindow& window) const {
    const SessionResult& session = m_selection.run()->sessions[window.session];
    const Pair pair = pairsOf(static_cast<int>(session.people.size()))[window.pair];
    return tr("%1, %2, %3\n%4")
        .arg(session.entry.name(), pairText(session, pair),
             spanText(session.structure.windows()[window.window]), patternText(*m_selection.run(), &window));
}

void PatternMap::followMouse(const QMouseEvent& mouse) {
    const QPointF pixel = mouse.position();
    if (mouse.isBeginEvent()) {
        m_lastPixel = pixel;
        m_isDragging = false;
    } else if (mouse.isEndEvent()) {
        if (const PatternWindow* window = m_isDragging ? nullptr : windowAt(pixel)) {
            m_selection.selectWindow(window->session, window->pair, window->window);
        }
    } else if (mouse.buttons() == Qt::NoButton) {
        const PatternWindow* window = windowAt(pixel);
        QToolTip::showText(mouse.globalPosition().toPoint(),
                           window != nullptr ? plainToolTip(describe(*window)) : QString());
    } else if (m_isDragging ||
               (pixel - m_lastPixel).manhattanLength() > QApplication::startDragDistance() / 2.0) {
        m_isDragging = true;
        m_orbit.turn(pixel - std::exchange(m_lastPixel, pixel));
        updateLook();
    }
}

bool PatternMap::eventFilter(QObject* /*surface*/, QEvent* event) {
    if (const auto* wheel = dynamic_cast<QWheelEvent*>(event)) {
        m_orbit.zoom(std::pow(1.15, wheel->angleDelta().y() / 120.0));
        updateLook();
        return true;
    }
    if (const auto* mouse = dynamic_cast<QMouseEvent*>(event)) {
        followMouse(*mouse);
        return true;
    }
    if (event->type() == QEvent::Leave) {
        QToolTip::hideText();
    }
    return false;
}

void PatternMap::paintEvent(QPaintEvent* /*event*/) {
    if (const Run* run = m_selection.run(); run != nullptr && m_points.empty()) {
        QPainter painter(this);
        paintHint(painter, rect(),
                  run->patterns
                      ? tr("There was too little to find patterns in. The Study workspace says why.")
                      : tr("Only the sociograms were computed. Choose Analyse to find patterns."));
    }
}

void PatternMap::resizeEvent(QResizeEvent* /*event*/) {
    updateLook();
}

void PatternMap::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        updateLook();
    }
}

} // namespace murmr
