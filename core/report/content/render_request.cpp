#include "core/report/content/render_request.h"

#include "core/base/language.h"
#include "core/base/text.h"
#include "core/project/project.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

namespace murmr::report {

std::vector<SectionChoice> sessionSections() {
    return {{"sociograms", Text::tr("Who with whom")},
            {"timeline", Text::tr("Timeline")},
            {"pairs", Text::tr("Each pair")},
            {"moments", Text::tr("Key moments")},
            {"questions", Text::tr("Questions for the debrief")},
            {"completeness", Text::tr("How complete the data was")}};
}

std::vector<SectionChoice> studySections() {
    return {{"structure", Text::tr("Structure")},
            {"patterns", Text::tr("Patterns")},
            {"links", Text::tr("Structure against patterns")},
            {"validation", Text::tr("Validation")},
            {"methods", Text::tr("Methods")}};
}

void checkReportTarget(const QString& path) {
    refuseToOverwriteProject(path);
    if (!QStringList{"pdf", "html", "htm"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive)) {
        throw InputError({Text::tr("The name does not say which format to save."),
                          Text::tr("End it in .pdf or .html."), path});
    }
}

QByteArray encoded(const RenderRequest& request) {
    return QJsonDocument(
               QJsonObject{{"project", request.project},
                           {"session", request.session ? QJsonValue(*request.session) : QJsonValue()},
                           {"title", request.options.title},
                           {"notes", request.options.notes},
                           {"omitted", QJsonArray::fromStringList(request.options.omitted)},
                           {"pseudonyms", request.options.usesPseudonyms},
                           {"language", request.options.language.isEmpty() ? currentLanguage()
                                                                           : request.options.language},
                           {"product", static_cast<int>(request.product)},
                           {"target", request.target}})
        .toJson();
}

RenderRequest decodedRequest(const QByteArray& bytes) {
    const QJsonObject json = QJsonDocument::fromJson(bytes).object();
    return {json["project"].toString(),
            json["session"].isString() ? std::optional(json["session"].toString()) : std::nullopt,
            {json["title"].toString(), json["notes"].toString(), json["omitted"].toVariant().toStringList(),
             json["pseudonyms"].toBool(), json["language"].toString()},
            static_cast<RenderRequest::Product>(json["product"].toInt()),
            json["target"].toString()};
}

QByteArray encoded(const Problem& failure) {
    return QJsonDocument(QJsonArray{failure.what.text(), failure.remedy.text(), failure.file}).toJson();
}

void renderReport(const RenderRequest& request, const Job& job) {
    const QString program = QCoreApplication::applicationDirPath() + "/murmr-report";
    QProcess press;
    press.start(program, QStringList());
    press.write(encoded(request));
    press.closeWriteChannel();
    while (!press.waitForFinished(50) && press.state() != QProcess::NotRunning) {
        try {
            job.checkpoint();
        } catch (const Cancelled&) {
            press.kill();
            press.waitForFinished();
            throw;
        }
    }
    if (press.error() != QProcess::FailedToStart && press.exitStatus() == QProcess::NormalExit &&
        press.exitCode() == 0) {
        return;
    }
    // Ctrl+C also stops murmr-report, so check for cancellation before reporting a failure.
    job.checkpoint();
    const QJsonArray failure = QJsonDocument::fromJson(press.readAllStandardOutput()).array();
    if (!failure.isEmpty()) {
        throw InputError({failure[0].toString(), failure[1].toString(), failure[2].toString()});
    }
    throw InputError(
        {Text::tr("The part of MURMR that draws reports failed: %1")
             .arg(press.errorString() + ". " + QString::fromUtf8(press.readAllStandardError()).trimmed()),
         Text::tr("Build or install MURMR again."), program});
}

} // namespace murmr::report
