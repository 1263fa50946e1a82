#include "widgets/report/page_preview.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QPaintEvent>

namespace murmr::report {

PagePreview::PagePreview() {
    setAccessibleName(Text::tr("Preview"));
    setWidgetResizable(true);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    // The scroll area already filters the events of its widget.
    setWidget(new QWidget);
}

void PagePreview::showPages(std::vector<QImage> pages) {
    m_pages = std::move(pages);
    m_scaled.assign(m_pages.size(), {});
    m_hint.clear();
    fitHeight();
    widget()->update();
}

void PagePreview::showHint(const QString& hint) {
    showPages({});
    m_hint = hint;
}

QRect PagePreview::sheetOf(std::size_t page) const {
    constexpr int widestSheet = 900;
    const int across = std::clamp(viewport()->width() - 2 * spacing::large, 1, widestSheet);
    const int down = across * m_pages.front().height() / std::max(m_pages.front().width(), 1);
    return {(viewport()->width() - across) / 2, 1 + static_cast<int>(page) * (down + spacing::large), across,
            down};
}

void PagePreview::fitHeight() {
    widget()->setMinimumHeight(m_pages.empty() ? 0 : sheetOf(m_pages.size()).top());
}

void PagePreview::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    fitHeight();
}

bool PagePreview::eventFilter(QObject* watched, QEvent* event) {
    if (watched != widget() || event->type() != QEvent::Paint) {
        return QScrollArea::eventFilter(watched, event);
    }
    QPainter painter(widget());
    paintHint(painter, widget()->rect(), m_hint);
    painter.setPen(theme().border);
    for (std::size_t page = 0; page < m_pages.size(); ++page) {
        const QRect sheet = sheetOf(page);
        if (sheet.intersects(static_cast<QPaintEvent*>(event)->rect())) {
            if (const QSize pixels = sheet.size() * devicePixelRatio(); m_scaled[page].size() != pixels) {
                m_scaled[page] =
                    m_pages[page].scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            }
            painter.drawImage(sheet, m_scaled[page]);
            painter.drawRect(sheet.adjusted(0, 0, -1, -1));
        }
    }
    return true;
}

} // namespace murmr::report
