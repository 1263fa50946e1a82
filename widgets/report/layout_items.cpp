#include "widgets/report/layout_items.h"

#include "core/report/exports/xml_elements.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QTextLayout>

#include <numeric>

namespace murmr::report {
namespace {

constexpr double smallPrint = 0.88;
constexpr double cellPadding = 6;

/// Layout items stacked vertically, indented by `left` from the margin.
struct Stack {
    double left = 0;
    LayoutItems layoutItems;
};

LayoutItem sideBySide(const std::vector<Stack>& stacks) {
    double height = 0;
    for (const Stack& stack : stacks) {
        height = std::max(height, std::transform_reduce(stack.layoutItems.begin(), stack.layoutItems.end(),
                                                        0.0, std::plus(), [](const LayoutItem& layoutItem) {
                                                            return layoutItem.gapAbove + layoutItem.height;
                                                        }));
    }
    return {height, [stacks](QPainter& painter) {
                for (const Stack& stack : stacks) {
                    painter.save();
                    painter.translate(stack.left, 0);
                    for (const LayoutItem& layoutItem : stack.layoutItems) {
                        painter.translate(0, layoutItem.gapAbove);
                        layoutItem.paint(painter);
                        painter.translate(0, layoutItem.height);
                    }
                    painter.restore();
                }
            }};
}

LayoutItems spaced(LayoutItems layoutItems, double gap) {
    if (!layoutItems.empty()) {
        layoutItems.front().gapAbove = gap;
    }
    return layoutItems;
}

double advanceOf(const QString& text, double scale, QFont::Weight weight) {
    return std::ceil(QFontMetricsF(scaledFont(QFont(), scale, weight)).horizontalAdvance(text)) + 1;
}

LayoutItems laidOut(const Paragraph& paragraph) {
    if (paragraph.tone == Paragraph::Tone::Heading) {
        LayoutItems lines = linesOf(paragraph.text, textWidth, theme().text, 1.1, QFont::Bold);
        std::ranges::for_each(lines, [](LayoutItem& line) { line.staysWithNext = true; });
        return spaced(lines, 18);
    }
    if (paragraph.tone == Paragraph::Tone::Caution) {
        const LayoutItem text =
            sideBySide({{12, spaced(linesOf(paragraph.text, textWidth - 22, theme().warning, 0.95), 6)}});
        const double height = text.height + 6;
        return {{height,
                 [=](QPainter& painter) {
                     painter.fillRect(QRectF(0, 0, textWidth, height), theme().warningSurface);
                     painter.fillRect(QRectF(0, 0, 3, height), theme().warning);
                     text.paint(painter);
                 },
                 12}};
    }
    const bool isQuiet = paragraph.tone == Paragraph::Tone::Quiet;
    return spaced(linesOf(paragraph.text, textWidth, isQuiet ? theme().mutedText : theme().text,
                          isQuiet ? smallPrint : 1),
                  7);
}

LayoutItems laidOut(const ItemList& items) {
    double indent = 0;
    for (const ListItem& item : items) {
        indent = std::max(indent, advanceOf(item.lead, 1, QFont::Bold) + 12);
    }
    LayoutItems layoutItems;
    for (const ListItem& item : items) {
        LayoutItems lead = linesOf(item.lead, indent, theme().accent, 1, QFont::Bold);
        double gap = 7;
        for (const LayoutItem& line : linesOf(item.text, textWidth - indent, theme().text)) {
            layoutItems.push_back(sideBySide({{0, std::exchange(lead, {})}, {indent, {line}}}));
            layoutItems.back().gapAbove = std::exchange(gap, 0);
        }
    }
    // A short list stays whole.
    for (std::size_t line = 0; line + 1 < layoutItems.size() && layoutItems.size() <= 12; ++line) {
        layoutItems[line].staysWithNext = true;
    }
    return layoutItems;
}

/// Each column gets the width that its cells need. If the sum is too wide, the widest columns shrink. Spare
/// width is shared equally.
std::vector<double> columnWidthsOf(const Grid& grid) {
    std::vector<double> widths;
    for (const QString& title : grid.columns) {
        double width = std::min(advanceOf(title, smallPrint, QFont::Bold), 100.0);
        for (const QStringList& row : grid.rows) {
            width = std::max(width, advanceOf(row.at(std::ssize(widths)), smallPrint, QFont::Normal));
        }
        widths.push_back(std::min(width + 2 * cellPadding, textWidth));
    }
    while (std::reduce(widths.begin(), widths.end()) > textWidth) {
        *std::ranges::max_element(widths) -= 2;
    }
    const double spare =
        (textWidth - std::reduce(widths.begin(), widths.end())) / static_cast<double>(widths.size());
    std::ranges::for_each(widths, [&](double& width) { width += spare; });
    return widths;
}

LayoutItems laidOut(const Grid& grid) {
    const std::vector<double> widths = columnWidthsOf(grid);
    const auto rowOf = [&](const QStringList& cells, bool isHeader) {
        std::vector<Stack> stacks;
        double left = 0;
        for (int column = 0; column < cells.size(); left += widths[column++]) {
            stacks.push_back(
                {left + cellPadding,
                 spaced(linesOf(cells[column], widths[column] - 2 * cellPadding,
                                isHeader ? theme().mutedText : theme().text, smallPrint,
                                isHeader ? QFont::Bold : QFont::Normal,
                                grid.textColumns.contains(column) ? Qt::AlignLeft : Qt::AlignRight),
                        2)});
        }
        const LayoutItem text = sideBySide(stacks);
        return LayoutItem{text.height + 3, [=](QPainter& painter) {
                              text.paint(painter);
                              painter.fillRect(QRectF(0, text.height + 2, textWidth, 0.7),
                                               isHeader ? theme().mutedText : theme().border);
                          }};
    };
    const auto header = std::make_shared<const LayoutItem>(rowOf(grid.columns, true));
    LayoutItems layoutItems{{header->height, header->paint, 7, true}};
    for (const QStringList& row : grid.rows) {
        layoutItems.push_back(rowOf(row, false));
        layoutItems.back().heading = header;
        // A short table stays whole, and a long one leaves no lone row behind.
        layoutItems.back().staysWithNext =
            &row != &grid.rows.back() && (grid.rows.size() <= 12 || layoutItems.size() <= 3);
    }
    return layoutItems;
}

LayoutItems laidOut(const FigureRow& row) {
    const double width = figureWidthIn(row);
    std::vector<Picture> pictures;
    double height = 0;
    for (const Figure& figure : row.figures) {
        height = std::max(height, pictures.emplace_back(pictureOf(figure.drawing, width)).size.height());
    }
    std::vector<Stack> stacks;
    for (const Figure& figure : row.figures) {
        LayoutItems layoutItems =
            linesOf(figure.title, width, theme().text, row.columns > 2 ? 1 : 1.1, QFont::Bold);
        layoutItems.push_back({height, pictures[stacks.size()].paint, figure.title.isEmpty() ? 2.0 : 6.0});
        std::ranges::copy(spaced(linesOf(figure.caption, width, theme().mutedText, smallPrint), 2),
                          std::back_inserter(layoutItems));
        stacks.push_back({static_cast<double>(stacks.size()) * (width + figureGap), layoutItems});
    }
    return spaced({sideBySide(stacks)}, row.figures.front().title.isEmpty() ? 2 : 16);
}

} // namespace

LayoutItems linesOf(const QString& text, double width, const QColor& colour, double scale,
                    QFont::Weight weight, Qt::Alignment alignment) {
    const QFont font = scaledFont(QFont(), scale, weight);
    const QFontMetricsF metrics(font);
    const double height = std::round(metrics.height() * 1.16);
    const auto layout =
        std::make_shared<QTextLayout>(printable(text).remove('\r').replace('\n', QChar::LineSeparator), font);
    QTextOption option(alignment | Qt::AlignAbsolute);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    // A sentence that starts with an Arabic name still runs as its own language does.
    option.setTextDirection(Qt::LeftToRight);
    option.setUseDesignMetrics(true);
    layout->setTextOption(option);
    layout->setCacheEnabled(true);
    LayoutItems lines;
    layout->beginLayout();
    for (QTextLine line = layout->createLine(); line.isValid() && !text.isEmpty();
         line = layout->createLine()) {
        line.setLineWidth(width);
        // Fallback fonts have other ascents, and must not move the baseline.
        const QPointF corner(0, (height - metrics.height()) / 2 + metrics.ascent() - line.ascent());
        lines.push_back({height, [layout, colour, corner, number = line.lineNumber()](QPainter& painter) {
                             painter.setPen(colour);
                             layout->lineAt(number).draw(&painter, corner);
                         }});
    }
    layout->endLayout();
    return lines;
}

LayoutItems layoutItemsOf(const Block& block) {
    return std::visit([](const auto& kind) { return laidOut(kind); }, block);
}

} // namespace murmr::report
