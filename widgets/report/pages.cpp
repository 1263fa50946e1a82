#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/report/layout_items.h"
#include "widgets/report/renderings.h"

#include <QBuffer>
#include <QPdfWriter>

#include <ranges>

namespace murmr::report {
namespace {

constexpr QSize paper(794, 1123);
constexpr QPointF textCorner(56, 48);
constexpr double textHeight = 1010;

/// Each layout item with the y coordinate of its top.
using Page = std::vector<std::pair<double, LayoutItem>>;

LayoutItems sectionLayoutItems(const Section& section) {
    LayoutItems layoutItems = linesOf(section.title, textWidth, theme().accent, 1.45, QFont::Bold);
    for (LayoutItem& line : layoutItems) {
        line.gapAbove = 26;
        line.staysWithNext = true;
    }
    for (const Block& block : section.blocks) {
        const auto* row = std::get_if<FigureRow>(&block);
        // Text that opens a section, or that a figure without a title belongs to, is not left behind.
        const bool opensSection =
            &block == section.blocks.data() + 1 && std::holds_alternative<Paragraph>(section.blocks.front());
        if (!layoutItems.empty() &&
            (opensSection || (row != nullptr && row->figures.front().title.isEmpty()))) {
            // Back to the start of that paragraph or item.
            for (LayoutItem& line : layoutItems | std::views::reverse) {
                line.staysWithNext = true;
                if (line.gapAbove > 0) {
                    break;
                }
            }
        }
        std::ranges::copy(layoutItemsOf(block), std::back_inserter(layoutItems));
    }
    return layoutItems;
}

void flow(std::vector<Page>& pages, const LayoutItems& layoutItems) {
    for (auto layoutItem = layoutItems.begin(); layoutItem != layoutItems.end(); ++layoutItem) {
        double needed = layoutItem->gapAbove + layoutItem->height;
        for (auto last = layoutItem;
             last->staysWithNext && last + 1 != layoutItems.end() && needed < textHeight; ++last) {
            needed += (last + 1)->gapAbove + (last + 1)->height;
        }
        const auto bottom = [&] {
            return pages.back().empty() ? 0 : pages.back().back().first + pages.back().back().second.height;
        };
        if (!pages.back().empty() &&
            bottom() + (needed < textHeight ? needed : layoutItem->gapAbove + layoutItem->height) >
                textHeight) {
            pages.emplace_back();
            if (layoutItem->heading) {
                pages.back().emplace_back(0, *layoutItem->heading);
            }
        }
        pages.back().emplace_back(pages.back().empty() ? 0 : bottom() + layoutItem->gapAbove, *layoutItem);
    }
}

std::vector<Page> pagesOf(const Report& report) {
    std::vector<Page> pages(1);
    flow(pages, linesOf(report.title, textWidth, theme().text, 1.9, QFont::Bold));
    flow(pages, linesOf(report.subtitle, textWidth, theme().mutedText, 1.05));
    for (const Section& section : report.sections) {
        if (&section == report.sections.data() + 1 && pages.size() == 1) {
            pages.emplace_back();
        }
        flow(pages, sectionLayoutItems(section));
    }
    return pages;
}

void paintPage(QPainter& painter, const Report& report, const std::vector<Page>& pages, std::size_t number) {
    for (const auto& [top, layoutItem] : pages[number]) {
        painter.save();
        painter.translate(textCorner + QPointF(0, top));
        layoutItem.paint(painter);
        painter.restore();
    }
    const QRectF footer(textCorner + QPointF(0, textHeight + 16), QSizeF(textWidth, 16));
    painter.setFont(scaledFont(QFont(), 0.8));
    paintLine(painter, footer, report.footer, theme().mutedText);
    paintLine(painter, footer, Text::tr("Page %1 of %2").arg(number + 1).arg(pages.size()), theme().mutedText,
              Qt::AlignRight);
}

} // namespace

QByteArray pdfOf(const Report& report) {
    const std::vector<Page> pages = pagesOf(report);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setTitle(report.title);
    pdf.setCreator("MURMR");
    pdf.setResolution(pixelsPerInch);
    pdf.setPageSize(QPageSize(QPageSize::A4));
    pdf.setPageMargins({});
    QPainter painter(&pdf);
    for (std::size_t number = 0; number < pages.size(); ++number) {
        if (number > 0) {
            pdf.newPage();
        }
        paintPage(painter, report, pages, number);
    }
    painter.end();
    return buffer.data();
}

std::vector<QImage> pageImagesOf(const Report& report) {
    constexpr int sharpness = 2;
    const std::vector<Page> pages = pagesOf(report);
    std::vector<QImage> images;
    for (std::size_t number = 0; number < pages.size(); ++number) {
        QImage& image = images.emplace_back(paper * sharpness, QImage::Format_RGB32);
        image.setDevicePixelRatio(sharpness);
        image.fill(theme().surface);
        QPainter painter(&image);
        paintPage(painter, report, pages, number);
    }
    return images;
}

} // namespace murmr::report
