#include "widgets/report/pieces.h"

#include "core/report/xml_elements.h"
#include "widgets/common/parts.h"
#include "widgets/common/theme.h"

#include <QTextLayout>

#include <numeric>

namespace murmr::report {
namespace {

constexpr double smallPrint = 0.88;
constexpr double cellPadding = 6;

/// Pieces above each other, starting `left` from the margin.
struct Stack {
    double left = 0;
    Pieces pieces;
};

Piece sideBySide(const std::vector<Stack>& stacks) {
    double height = 0;
    for (const Stack& stack : stacks) {
        height = std::max(
            height, std::transform_reduce(stack.pieces.begin(), stack.pieces.end(), 0.0, std::plus(),
                                          [](const Piece& piece) { return piece.gapAbove + piece.height; }));
    }
    return {height, [stacks](QPainter& painter) {
                for (const Stack& stack : stacks) {
                    painter.save();
                    painter.translate(stack.left, 0);
                    for (const Piece& piece : stack.pieces) {
                        painter.translate(0, piece.gapAbove);
                        piece.paint(painter);
                        painter.translate(0, piece.height);
                    }
                    painter.restore();
                }
            }};
}

Pieces spaced(Pieces pieces, double gap) {
    if (!pieces.empty()) {
        pieces.front().gapAbove = gap;
    }
    return pieces;
}

double advanceOf(const QString& text, double scale, QFont::Weight weight) {
    return std::ceil(QFontMetricsF(scaledFont(QFont(), scale, weight)).horizontalAdvance(text)) + 1;
}

Pieces laidOut(const Paragraph& paragraph) {
    if (paragraph.tone == Paragraph::Tone::Heading) {
        Pieces lines = linesOf(paragraph.text, textWidth, theme().text, 1.1, QFont::Bold);
        std::ranges::for_each(lines, [](Piece& line) { line.staysWithNext = true; });
        return spaced(lines, 18);
    }
    if (paragraph.tone == Paragraph::Tone::Caution) {
        const Piece text =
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

Pieces laidOut(const ItemList& items) {
    double indent = 0;
    for (const ListItem& item : items) {
        indent = std::max(indent, advanceOf(item.lead, 1, QFont::Bold) + 12);
    }
    Pieces pieces;
    for (const ListItem& item : items) {
        Pieces lead = linesOf(item.lead, indent, theme().accent, 1, QFont::Bold);
        double gap = 7;
        for (const Piece& line : linesOf(item.text, textWidth - indent, theme().text)) {
            pieces.push_back(sideBySide({{0, std::exchange(lead, {})}, {indent, {line}}}));
            pieces.back().gapAbove = std::exchange(gap, 0);
        }
    }
    // A short list stays whole.
    for (std::size_t line = 0; line + 1 < pieces.size() && pieces.size() <= 12; ++line) {
        pieces[line].staysWithNext = true;
    }
    return pieces;
}

/// Columns get what their cells need. Where that is too much, the widest give way, and what is left is
/// shared.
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

Pieces laidOut(const Grid& grid) {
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
        const Piece text = sideBySide(stacks);
        return Piece{text.height + 3, [=](QPainter& painter) {
                         text.paint(painter);
                         painter.fillRect(QRectF(0, text.height + 2, textWidth, 0.7),
                                          isHeader ? theme().mutedText : theme().border);
                     }};
    };
    const auto header = std::make_shared<const Piece>(rowOf(grid.columns, true));
    Pieces pieces{{header->height, header->paint, 7, true}};
    for (const QStringList& row : grid.rows) {
        pieces.push_back(rowOf(row, false));
        pieces.back().heading = header;
        // A short table stays whole, and a long one leaves no lone row behind.
        pieces.back().staysWithNext =
            &row != &grid.rows.back() && (grid.rows.size() <= 12 || pieces.size() <= 3);
    }
    return pieces;
}

Pieces laidOut(const FigureRow& row) {
    const double width = figureWidthIn(row);
    std::vector<Picture> pictures;
    double height = 0;
    for (const Figure& figure : row.figures) {
        height = std::max(height, pictures.emplace_back(pictureOf(figure.drawing, width)).size.height());
    }
    std::vector<Stack> stacks;
    for (const Figure& figure : row.figures) {
        Pieces pieces = linesOf(figure.title, width, theme().text, row.columns > 2 ? 1 : 1.1, QFont::Bold);
        pieces.push_back({height, pictures[stacks.size()].paint, figure.title.isEmpty() ? 2.0 : 6.0});
        std::ranges::copy(spaced(linesOf(figure.caption, width, theme().mutedText, smallPrint), 2),
                          std::back_inserter(pieces));
        stacks.push_back({static_cast<double>(stacks.size()) * (width + figureGap), pieces});
    }
    return spaced({sideBySide(stacks)}, row.figures.front().title.isEmpty() ? 2 : 16);
}

} // namespace

Pieces linesOf(const QString& text, double width, const QColor& colour, double scale, QFont::Weight weight,
               Qt::Alignment alignment) {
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
    Pieces lines;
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

Pieces piecesOf(const Block& block) {
    return std::visit([](const auto& kind) { return laidOut(kind); }, block);
}

} // namespace murmr::report
