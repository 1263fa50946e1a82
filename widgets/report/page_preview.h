#pragma once

#include <QScrollArea>

namespace murmr::report {

/// Sheets of paper above each other, or a hint where there are none.
class PagePreview : public QScrollArea {
public:
    PagePreview();

    /// Keeps the place that the reader is at.
    void showPages(std::vector<QImage> pages);
    void showHint(const QString& hint);
    const std::vector<QImage>& pages() const { return m_pages; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QRect sheetOf(std::size_t page) const;
    void fitHeight();

    std::vector<QImage> m_pages;
    /// Scaled smoothly to the sheets' size when they are first seen.
    std::vector<QImage> m_scaled;
    QString m_hint;
};

} // namespace murmr::report
