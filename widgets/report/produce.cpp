#include "core/base/output_file.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/report/content/reports.h"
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

void produce(const RenderRequest& request) {
    if (request.product == RenderRequest::Product::File) {
        checkReportTarget(request.target);
    }
    const Project project(request.project);
    const Source source(project, request.options.usesPseudonyms);
    const QDir folder(request.target);
    if (request.product == RenderRequest::Product::File ||
        request.product == RenderRequest::Product::Preview) {
        const Report report = request.session
                                  ? sessionReport(source, source.indexOf(*request.session), request.options)
                                  : studyReport(source, request.options);
        if (request.product == RenderRequest::Product::File) {
            saveReport(report, request.target);
        } else {
            savePreview(report, folder);
        }
        return;
    }
    folder.mkpath(folder.absolutePath());
    if (request.product == RenderRequest::Product::Figures) {
        saveFigures(studyReport(source, {}), folder);
    }
    for (std::size_t session = 0; session < source.run().sessions.size(); ++session) {
        const QString stem = folder.filePath(source.fileStemOf(session));
        if (request.product == RenderRequest::Product::Figures) {
            saveFigures(sessionReport(source, session, {.omitted = {"moments"}}), stem);
        } else {
            saveReport(sessionReport(source, session, request.options),
                       stem + (request.product == RenderRequest::Product::PdfPerSession ? ".pdf" : ".html"));
        }
    }
}

} // namespace murmr::report
