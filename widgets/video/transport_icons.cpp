#include "widgets/video/transport_icons.h"

#include "core/base/text.h"
#include "widgets/common/theme.h"

#include <QAction>
#include <QIconEngine>
#include <QPainter>
#include <QToolButton>

namespace murmr {
namespace {

/// In a square of 16.
void drawGlyph(QPainter& painter, Glyph glyph) {
    const auto solid = [&](const QList<QPointF>& corners) { painter.drawPolygon(corners); };
    const auto stroke = [&](const QList<QPointF>& corners) { painter.drawPolyline(corners); };
    const auto twiceAround = [&](const auto& draw) {
        draw();
        painter.setTransform(QTransform(-1, 0, 0, -1, 16, 16), true);
        draw();
    };
    const QList<QPointF> loudspeaker{{1.5, 6.5}, {4, 6.5}, {7.5, 3.5}, {7.5, 12.5}, {4, 9.5}, {1.5, 9.5}};
    switch (glyph) {
    case Glyph::Play:
        solid({{4, 2}, {14, 8}, {4, 14}});
        break;
    case Glyph::Pause:
        twiceAround([&] { painter.drawRect(QRectF(3.75, 2.75, 2.5, 10.5)); });
        break;
    case Glyph::StepBack:
        painter.setTransform(QTransform(-1, 0, 0, 1, 16, 0), true);
        [[fallthrough]];
    case Glyph::StepForward:
        solid({{7.5, 4}, {13, 8}, {7.5, 12}});
        painter.drawRect(QRectF(3.75, 4, 0.5, 8));
        break;
    case Glyph::Loop:
        twiceAround([&] {
            stroke({{2.5, 8}, {2.5, 6}, {4, 4.5}, {11, 4.5}});
            solid({{11, 2.7}, {13.5, 4.5}, {11, 6.3}});
        });
        break;
    case Glyph::Sound:
        solid(loudspeaker);
        painter.drawArc(QRectF(5.5, 5, 6, 6), -45 * 16, 90 * 16);
        painter.drawArc(QRectF(2.5, 2, 12, 12), -45 * 16, 90 * 16);
        break;
    case Glyph::Silence:
        solid(loudspeaker);
        stroke({{10.5, 6}, {14.5, 10}});
        stroke({{10.5, 10}, {14.5, 6}});
        break;
    case Glyph::Grid:
        twiceAround([&] {
            painter.drawRect(QRectF(2.75, 3.75, 3.5, 2.5));
            painter.drawRect(QRectF(9.75, 3.75, 3.5, 2.5));
        });
        break;
    case Glyph::Enlarge:
        twiceAround([&] {
            stroke({{9, 3}, {13, 3}, {13, 7}});
            stroke({{13, 3}, {9.5, 6.5}});
        });
        break;
    }
}

class GlyphEngine : public QIconEngine {
public:
    explicit GlyphEngine(Glyph glyph) : m_glyph(glyph) {}

    QIconEngine* clone() const override { return new GlyphEngine(m_glyph); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        QColor colour = mode == QIcon::Disabled ? theme().border : theme().text;
        if (state == QIcon::On && mode != QIcon::Disabled) {
            painter->save();
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(Qt::NoPen);
            painter->setBrush(theme().accent);
            painter->drawRoundedRect(rect, 40, 40, Qt::RelativeSize);
            painter->restore();
            colour = inkOn(theme().accent);
        }
        const double margin = rect.width() / 10.0;
        paintGlyph(*painter, m_glyph, QRectF(rect).adjusted(margin, margin, -margin, -margin), colour);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

private:
    Glyph m_glyph;
};

} // namespace

void paintGlyph(QPainter& painter, Glyph glyph, const QRectF& square, const QColor& colour) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(square.topLeft());
    painter.scale(square.width() / 16, square.height() / 16);
    painter.setPen(QPen(colour, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colour);
    drawGlyph(painter, glyph);
    painter.restore();
}

QIcon glyphIcon(Glyph glyph) {
    return QIcon(new GlyphEngine(glyph));
}

QToolButton* glyphButton(QAction* action, Glyph glyph) {
    action->setIcon(glyphIcon(glyph));
    action->setIconVisibleInMenu(false);
    action->setToolTip(
        Text::tr("%1 (%2)").arg(action->text(), action->shortcut().toString(QKeySequence::NativeText)));
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAccessibleName(action->text());
    button->setIconSize({20, 20});
    button->setFixedSize(28, 26);
    button->setStyleSheet("QToolButton { padding: 0; }");
    return button;
}

} // namespace murmr
