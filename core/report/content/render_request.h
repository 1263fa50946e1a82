#pragma once

#include "core/base/job.h"
#include "core/base/problem.h"

#include <QJsonObject>
#include <QStringList>

// Reports are drawn by the program murmr-report. It needs no display, always has the light theme, and keeps
// the drawing libraries out of murmr-cli and the work off the app's interface.

namespace murmr::report {

struct Options {
    /// Empty for the usual one.
    QString title;
    QString notes;
    /// Keys of the sections to leave out.
    QStringList omitted;
    /// Also leaves out stills.
    bool usesPseudonyms = false;
    /// A code of languages(). Empty for the language of the program that requests the report.
    QString language;
};

struct RenderRequest {
    enum class Product {
        /// One report, as PDF or HTML by the target's suffix.
        File,
        /// Into a folder, a report for each session.
        PdfPerSession,
        HtmlPerSession,
        /// Into a folder, the figures of the study and of each session as SVG.
        Figures,
        /// Into a folder, the pages of one report as PNG, in the order of their names.
        Preview
    };

    QString project;
    /// Unset for the study.
    std::optional<QString> session;
    Options options;
    Product product = Product::File;
    QString target;
};

struct SectionChoice {
    QString key;
    QString title;
};

/// The sections after the first page, in their order.
std::vector<SectionChoice> sessionSections();
std::vector<SectionChoice> studySections();

/// Throws InputError unless a report can be written there, which its suffix must say too.
void checkReportTarget(const QString& path);

/// Runs murmr-report and waits for it. Throws InputError with the problem that it reports.
void renderReport(const RenderRequest& request, const Job& job = Job());

// What the two programs tell each other.
QByteArray encoded(const RenderRequest& request);
RenderRequest decodedRequest(const QByteArray& bytes);
QByteArray encoded(const Problem& failure);

} // namespace murmr::report
