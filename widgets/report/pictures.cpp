#include "widgets/report/pictures.h"

#include "core/base/text.h"
#include "core/report/content/wording.h"
#include "core/report/exports/xml_elements.h"
#include "core/temporal/results/pattern_names.h"
#include "widgets/charts/chart_view.h"
#include "widgets/common/controls.h"
#include "widgets/common/time_axis.h"
#include "widgets/pattern_map/flat_map.h"
#include "widgets/sociogram/graph_figure.h"

#include <QBuffer>
#include <QSvgGenerator>

namespace murmr::report {
namespace {

constexpr double keyHeight = 17;

QColor colourOf(Ink ink) {
    return std::array{personColour(ink.index), patternColour(ink.index), phaseColour(ink.index),
                      mixed(theme().accent, theme().surface, 0.1)}
        .at(static_cast<int>(ink.of));
}

double legendHeight(const QStringList& names) {
    return names.isEmpty() ? 0
                           : spacing::small + keyHeight * std::ceil(static_cast<double>(names.size()) / 2);
}

void paintPatternLegend(QPainter& painter, const QStringList& names, const QRectF& area) {
    for (int cluster = 0; cluster < names.size(); ++cluster) {
        const auto [row, column] = std::div(cluster, 2);
        const QPointF corner =
            area.topLeft() + QPointF(column * area.width() / 2, spacing::small + row * keyHeight);
        painter.fillRect(QRectF(corner + QPointF(0, 3.5), QSizeF(10, 10)), patternColour(cluster));
        paintLine(painter, QRectF(corner + QPointF(15, 0), QSizeF(area.width() / 2 - 20, keyHeight)),
                  names[cluster], theme().text);
    }
}

Picture drawn(const Sociogram& graph, double width) {
    const bool isRing = graph.graph.size <= largestRing;
    const double side = std::min(width * 0.85, isRing ? 50.0 * std::max(graph.graph.size, 4) : width);
    // A pair stands side by side, in the middle of its square.
    const double height = graph.graph.size == 2 ? 100 : side;
    const double heaviest = heaviestOf(graph.graph.edges);
    return {{width, height + keyHeight}, [=, &graph](QPainter& painter) {
                const auto figure = (isRing ? makeRingFigure : makeMatrixFigure)(
                    {graph.people, graph.channel, graph.graph, graph.metrics, heaviest},
                    QRectF(0, (height - side) / 2, width, side));
                figure->paint(painter, theme(), {}, {});
                if (heaviest == 0) {
                    paintLine(painter, QRectF(0, height, width, keyHeight), Text::tr("None was measured"),
                              theme().mutedText, Qt::AlignHCenter);
                } else if (graph.channel != Channel::Fused) {
                    figure->paintSample(painter, theme(),
                                        QRectF(width / 2 - 44, height + 3, 20, keyHeight - 6));
                    paintLine(painter, QRectF(width / 2 - 20, height, width / 2, keyHeight),
                              "= " + lengthText(heaviest), theme().mutedText);
                }
            }};
}

Picture drawn(const PersonBars& bars, double width) {
    const auto count = static_cast<double>(bars.size());
    const double row = std::clamp(250 / std::max(count, 1.0), 14.0, 46.0);
    return {
        {width, row * count + spacing::small}, [=, &bars](QPainter& painter) {
            double names = 0;
            double texts = 0;
            double largest = 1e-9;
            for (const PersonBar& bar : bars) {
                names =
                    std::clamp(painter.fontMetrics().horizontalAdvance(bar.name) + 10.0, names, width / 3);
                texts = std::max(texts, painter.fontMetrics().horizontalAdvance(bar.text) + 10.0);
                largest = std::fmax(largest, bar.share);
            }
            for (int person = 0; const PersonBar& bar : bars) {
                const double top = spacing::small + person * row;
                const double length = std::fmax(bar.share, 0) / largest * (width - names - texts);
                paintLine(painter, QRectF(0, top, names - 6, row), bar.name, theme().text);
                painter.fillRect(QRectF(names, top + row * 0.22, length, row * 0.56), personColour(person++));
                paintLine(painter, QRectF(names + length + 6, top, texts, row), bar.text, theme().mutedText);
            }
        }};
}

void paintTimeLane(QPainter& painter, const TimeLane& lane, const QRectF& bar, const TimeAxis& axis) {
    // Inset, or its edges would show around what covers it.
    painter.fillRect(axis.rectOf(axis.visible(), bar).adjusted(1, 1, -1, -1), missingDataBrush());
    axis.paintIntervals(painter, lane.known, bar, theme().window);
    for (const Stretches& stretches : lane.stretches) {
        const QColor colour = colourOf(stretches.ink);
        axis.paintIntervals(painter, stretches.spans, bar, colour);
        for (const Interval span : stretches.label.isEmpty() ? IntervalSet() : stretches.spans) {
            paintLine(painter, axis.rectOf(span, bar), stretches.label, inkOn(colour), Qt::AlignHCenter);
        }
    }
}

Picture drawn(const TimeLanes& lanes, double width) {
    constexpr double ruler = 20;
    const double row = lanes.lanes.size() == 1 ? 26 : 17;
    const double bottom = ruler + row * static_cast<double>(lanes.lanes.size());
    return {{width, bottom + legendHeight(lanes.patternNames)}, [=, &lanes](QPainter& painter) {
                double names = 0;
                for (const TimeLane& lane : lanes.lanes) {
                    names = std::clamp(painter.fontMetrics().horizontalAdvance(lane.name) + 10.0, names,
                                       width / 3);
                }
                // The axis leaves a fixed margin for names, which here take what they need.
                const double shift =
                    (lanes.lanes.front().name.isEmpty() ? 0 : std::max(names, 70.0)) - TimeAxis::leftMargin;
                TimeAxis axis;
                axis.setWidth(qRound(width - shift));
                axis.setExtent(lanes.extent);
                painter.translate(shift, 0);
                axis.paintRuler(painter, QRectF(0, 0, width - shift, ruler));
                for (double top = ruler; const TimeLane& lane : lanes.lanes) {
                    paintLine(painter, QRectF(-shift, top, axis.left() + shift - 6, row), lane.name,
                              theme().text, Qt::AlignRight);
                    paintTimeLane(painter, lane, QRectF(0, top + 1, width, row - 2), axis);
                    top += row;
                }
                paintPatternLegend(painter, lanes.patternNames, QRectF(-shift, bottom, width, 0));
            }};
}

Picture drawn(Chart chart, double width) {
    chart.title.clear();
    const std::shared_ptr<QWidget> view(makeChartView(chart));
    view->layout()->setSpacing(spacing::medium);
    const int rows = static_cast<int>(chart.series.size());
    const int wanted = chart.kind == Chart::Kind::HeatMap ? 110 + std::min(30 * rows, 480) : 220;
    view->setAttribute(Qt::WA_DontShowOnScreen);
    view->resize(qRound(width), std::max(wanted, view->minimumSizeHint().height()));
    view->show();
    // Qt Charts lays itself out in posted events.
    QCoreApplication::processEvents();
    return {view->size(),
            [view](QPainter& painter) { view->render(&painter, {}, {}, QWidget::DrawChildren); }};
}

Picture drawn(const WindowMap& map, double width) {
    // More would only make the file large.
    constexpr std::size_t mostPoints = 12'000;
    const std::vector<MapPoint> all = mapPointsOf(*map.patterns);
    std::vector<MapPoint> points;
    for (std::size_t i = 0; i < all.size(); i += 1 + all.size() / mostPoints) {
        const QColor colour =
            patternColour(map.patterns->windows[static_cast<std::size_t>(all[i].window)].cluster);
        points.push_back({all[i].position, {colour.redF(), colour.greenF(), colour.blueF()}, all[i].window});
    }
    QStringList names;
    std::ranges::transform(map.patterns->clusters, std::back_inserter(names), patternTitle, &Pattern::name);
    const QSizeF canvas(width, 270);
    const MapLook look{
        Orbit().matrix(canvas, reachOf(points)), {}, -1, {points.size() > 2000 ? 3.0F : 5.0F, 0, 0}};
    std::erase_if(points, [&](const MapPoint& point) {
        return !QRectF({}, canvas).contains(look.pixelOf(point, canvas));
    });
    return {{width, canvas.height() + legendHeight(names)}, [=](QPainter& painter) {
                paintPatternLegend(painter, names, QRectF(0, canvas.height(), width, 0));
                paintFlatMap(painter, canvas, points, look);
            }};
}

Picture drawn(const QImage& still, double width) {
    const QSizeF size = QSizeF(still.size()).scaled(width, width * 0.75, Qt::KeepAspectRatio);
    return {size, [=](QPainter& painter) {
                painter.setRenderHint(QPainter::SmoothPixmapTransform);
                painter.drawImage(QRectF({}, size), still);
            }};
}

} // namespace

double figureWidthIn(const FigureRow& row) {
    return std::floor((textWidth + figureGap) / row.columns - figureGap);
}

Picture pictureOf(const Drawing& drawing, double width) {
    Picture picture = std::visit([&](const auto& kind) { return drawn(kind, width); }, drawing);
    return {picture.size, [paint = std::move(picture.paint)](QPainter& painter) {
                painter.save();
                painter.setFont(scaledFont(QFont(), 0.92));
                paint(painter);
                painter.restore();
            }};
}

QByteArray svgOf(const Picture& picture) {
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(pixelsPerInch);
    svg.setSize(picture.size.toSize());
    svg.setViewBox(QRectF({}, picture.size));
    // Qt would replace an empty title or description with its own, which browsers show as a tooltip.
    svg.setTitle(" ");
    svg.setDescription(" ");
    QPainter painter(&svg);
    picture.paint(painter);
    painter.end();
    return printable(QString::fromUtf8(buffer.data())).toUtf8();
}

} // namespace murmr::report
