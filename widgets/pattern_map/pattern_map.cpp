#include "widgets/pattern_map/pattern_map.h"

#include "widgets/common/controls.h"
#include "widgets/common/figure_menu.h"
#include "widgets/common/theme.h"
#include "widgets/pattern_map/flat_map.h"

#include <QApplication>
#include <QMouseEvent>
#include <QTimer>
#include <QToolTip>
#include <QWindow>

namespace murmr {

PatternMap::PatternMap(Selection& selection, QWidget* parent) : QWidget(parent), m_selection(selection) {
    setAccessibleName(tr("Map of all windows"));
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    connect(&selection, &Selection::runChanged, this, [this] {
        m_colouring = {};
        m_points.clear();
        m_needsPoints = true;
    });
    connect(&selection, &Selection::markedChanged, this, &PatternMap::colourPoints);
    connect(&selection, &Selection::pairChanged, this, &PatternMap::updateLook);
    connect(&selection, &Selection::windowChanged, this, &PatternMap::updateLook);
}

void PatternMap::setColouring(Colouring colouring) {
    m_colouring = std::move(colouring);
    colourPoints();
}

void PatternMap::loadPoints() {
    const Run* run = m_selection.run();
    m_points = run != nullptr && run->patterns ? mapPointsOf(*run->patterns) : std::vector<MapPoint>();
    m_reach = reachOf(m_points);
    if (!m_points.empty() && !std::exchange(m_hasTriedCanvas, true)) {
        // Starting OpenGL takes a moment, in which the other views should already be on screen.
        QTimer::singleShot(50ms, this, &PatternMap::createCanvas);
    }
}

void PatternMap::colourPoints() {
    m_needsColours = !isVisible();
    if (m_needsColours) {
        return;
    }
    if (std::exchange(m_needsPoints, false)) {
        loadPoints();
    }
    const QColor surface = theme().surface;
    for (MapPoint& point : m_points) {
        const PatternWindow& window =
            m_selection.run()->patterns->windows[static_cast<std::size_t>(point.window)];
        QColor colour = m_colouring ? m_colouring(window) : patternColour(window.cluster);
        if (!m_selection.marked().empty() && !m_selection.isMarked(window)) {
            colour = mixed(colour, surface, 0.8);
        }
        point.colour = {colour.redF(), colour.greenF(), colour.blueF()};
    }
    if (m_canvas) {
        m_canvas->setPoints(m_points);
        m_canvas->widget()->setVisible(!m_points.empty());
    }
    updateLook();
}

void PatternMap::createCanvas() {
    m_canvas = makeQt3dCanvas(this);
    if (m_canvas) {
        m_canvas->window()->installEventFilter(this);
        colourPoints();
    }
}

void PatternMap::updateLook() {
    if (!m_points.empty() && isVisible()) {
        const auto first = static_cast<int>(m_selection.patternWindow(m_selection.pairIndex(), 0) -
                                            m_selection.run()->patterns->windows.data());
        const auto count = static_cast<int>(m_selection.session()->structure.windows().size());
        // The more points, the smaller each.
        const float diameter =
            std::clamp(26 / std::pow(static_cast<float>(m_points.size()), 0.23F), 2.0F, 7.0F);
        m_look = {m_orbit.matrix(size(), m_reach),
                  {first, first + count},
                  first + m_selection.window(),
                  {diameter, std::max(diameter + 2.5F, 6.5F), 15}};
    }
    if (m_canvas && !m_points.empty()) {
        m_canvas->widget()->setGeometry(rect());
        m_canvas->setLook(m_look);
    } else {
        update();
    }
}

const PatternWindow* PatternMap::windowAt(QPointF pixel) const {
    const auto index = pickWindow(m_points, m_look, size(), pixel);
    return index ? &m_selection.run()->patterns->windows[*index] : nullptr;
}

void PatternMap::drawLasso(QPolygonF outline) {
    m_lasso = std::move(outline);
    if (m_canvas) {
        m_canvas->setLasso(m_lasso);
    } else {
        update();
    }
}

void PatternMap::followMouse(const QMouseEvent& mouse) {
    const QPointF pixel = mouse.position();
    if (mouse.type() == QEvent::MouseButtonDblClick) {
        if (windowAt(pixel) != nullptr) {
            Q_EMIT doubleClicked();
        }
    } else if (mouse.isBeginEvent()) {
        m_lastPixel = pixel;
        m_isDragging = false;
        drawLasso(m_isLassoMode || mouse.modifiers().testFlag(Qt::ShiftModifier) ? QPolygonF{pixel}
                                                                                 : QPolygonF());
    } else if (mouse.isEndEvent() && !m_lasso.isEmpty()) {
        m_selection.setMarked(
            windowsInside(m_points, m_look, size(), m_lasso, m_selection.run()->patterns->windows.size()));
        drawLasso({});
    } else if (mouse.isEndEvent()) {
        if (const PatternWindow* window = m_isDragging ? nullptr : windowAt(pixel)) {
            m_selection.selectWindow(*window);
        }
    } else if (mouse.buttons() == Qt::NoButton) {
        const PatternWindow* window = windowAt(pixel);
        const Run& run = *m_selection.run();
        QToolTip::showText(mouse.globalPosition().toPoint(),
                           window != nullptr
                               ? plainToolTip(windowText(run, *window) + '\n' + patternText(run, window))
                               : QString());
    } else if (!m_lasso.isEmpty()) {
        drawLasso(QPolygonF(m_lasso) << pixel);
    } else if (m_isDragging ||
               (pixel - m_lastPixel).manhattanLength() > QApplication::startDragDistance() / 2.0) {
        m_isDragging = true;
        m_orbit.turn(pixel - std::exchange(m_lastPixel, pixel));
        updateLook();
    }
}

bool PatternMap::followInput(const QEvent& event) {
    if (m_points.empty()) {
        return false;
    }
    if (const auto* wheel = dynamic_cast<const QWheelEvent*>(&event)) {
        m_orbit.zoom(std::pow(1.15, wheel->angleDelta().y() / 120.0));
        updateLook();
        return true;
    }
    if (const auto* mouse = dynamic_cast<const QMouseEvent*>(&event);
        mouse != nullptr && mouse->button() != Qt::RightButton) {
        followMouse(*mouse);
        return true;
    }
    if (const auto* key = dynamic_cast<const QKeyEvent*>(&event);
        key != nullptr && event.type() == QEvent::KeyPress) {
        const auto along = [&](Qt::Key less, Qt::Key more) {
            return (key->key() == more ? 30 : 0) - (key->key() == less ? 30 : 0);
        };
        const QPointF step(along(Qt::Key_Left, Qt::Key_Right), along(Qt::Key_Up, Qt::Key_Down));
        m_orbit.turn(step);
        updateLook();
        return !step.isNull();
    }
    if (event.type() == QEvent::Leave) {
        QToolTip::hideText();
    }
    return false;
}

bool PatternMap::eventFilter(QObject* /*surface*/, QEvent* event) {
    // Qt opens no context menu for the canvas, since it is a separate QWindow.
    if (const auto* mouse = dynamic_cast<QMouseEvent*>(event);
        mouse != nullptr && mouse->button() == Qt::RightButton && mouse->isEndEvent()) {
        QCoreApplication::postEvent(this, new QContextMenuEvent(QContextMenuEvent::Mouse, mouse->pos(),
                                                                mouse->globalPosition().toPoint()));
    }
    return followInput(*event);
}

bool PatternMap::event(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || (event->type() == QEvent::Show && m_needsColours)) {
        colourPoints();
    } else if (event->type() == QEvent::Resize || event->type() == QEvent::Show) {
        updateLook();
    }
    return followInput(*event) || QWidget::event(event);
}

void PatternMap::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (const Run* run = m_selection.run(); run != nullptr && m_points.empty()) {
        paintHint(painter, rect(),
                  run->patterns
                      ? tr("There was too little to find patterns in. The Study workspace says why.")
                      : tr("Only the sociograms were computed. Choose Analyse to find patterns."));
    } else if (!m_canvas || isBeingSaved(*this)) {
        paintFlatMap(painter, size(), m_points, m_look);
        painter.setPen(theme().text);
        painter.setBrush(Qt::NoBrush);
        painter.drawPolygon(m_lasso);
    }
}

} // namespace murmr
