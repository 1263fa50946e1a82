#include "core/base/output_file.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/report/reports.h"
#include "widgets/common/theme.h"
#include "widgets/report/pictures.h"
#include "widgets/report/renderings.h"

#include <QApplication>
#include <QBuffer>
#include <QDir>
#include <QPalette>

namespace murmr::report {
namespace {

void saveBytes(const QString& path, const QByteArray& bytes) {
    refuseToOverwriteProject(path);
    writeWholeFile(path, [&](QIODevice& file) { writeBytes(file, bytes); });
}

void saveReport(const Report& report, const QString& path) {
    saveBytes(path, path.endsWith(".pdf", Qt::CaseInsensitive) ? pdfOf(report) : htmlOf(report));
}

void saveFigures(const Report& report, const QDir& folder) {
    folder.mkpath(folder.absolutePath());
    for (const Section& section : report.sections) {
        for (const Block& block : section.blocks) {
            const auto* row = std::get_if<FigureRow>(&block);
            for (const Figure& figure :
                 row != nullptr ? std::span(row->figures) : std::span<const Figure>()) {
                saveBytes(folder.filePath(figure.key + ".svg"),
                          svgOf(pictureOf(figure.drawing, figureWidthIn(*row))));
            }
        }
    }
}

void savePreview(const Report& report, const QDir& folder) {
    // Little compression, since they are read once.
    constexpr int quickQuality = 85;
    const std::vector<QImage> pages = pageImagesOf(report);
    parallelFor(pages.size(), [&](std::size_t page) {
        QBuffer png;
        pages[page].save(&png, "PNG", quickQuality);
        saveBytes(folder.filePath(QString::number(page).rightJustified(4, '0') + ".png"), png.data());
    });
}

} // namespace

void prepareForPrint() {
    const Theme& colours = Theme::light();
    QApplication::setStyle("Fusion");
    QPalette palette(colours.surface, colours.surface);
    palette.setColor(QPalette::WindowText, colours.text);
    palette.setColor(QPalette::Base, colours.surface);
    QApplication::setPalette(palette);
    QFont font("DejaVu Sans", 9);
    font.setStyleHint(QFont::SansSerif);
    // Hinted widths would differ between the layout and the paper.
    font.setHintingPreference(QFont::PreferNoHinting);
    QApplication::setFont(font);
    qApp->setStyleSheet("QAbstractScrollArea { border: none; }");
}

void produce(const Order& order) {
    if (order.product == Order::Product::File) {
        checkReportTarget(order.target);
    }
    const Project project(order.project);
    const Source source(project, order.options.usesPseudonyms);
    const QDir folder(order.target);
    if (order.product == Order::Product::File || order.product == Order::Product::Preview) {
        const Report report = order.session
                                  ? sessionReport(source, source.indexOf(*order.session), order.options)
                                  : studyReport(source, order.options);
        if (order.product == Order::Product::File) {
            saveReport(report, order.target);
        } else {
            savePreview(report, folder);
        }
        return;
    }
    folder.mkpath(folder.absolutePath());
    if (order.product == Order::Product::Figures) {
        saveFigures(studyReport(source, {}), folder);
    }
    for (std::size_t session = 0; session < source.run().sessions.size(); ++session) {
        const QString stem = folder.filePath(source.fileStemOf(session));
        if (order.product == Order::Product::Figures) {
            saveFigures(sessionReport(source, session, {.omitted = {"moments"}}), stem);
        } else {
            saveReport(sessionReport(source, session, order.options),
                       stem + (order.product == Order::Product::PdfPerSession ? ".pdf" : ".html"));
        }
    }
}

} // namespace murmr::report
