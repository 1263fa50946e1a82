#include "tests/core/report/studies.h"

#include "core/coding/intake.h"
#include "core/coding/sampling.h"
#include "core/report/exports/tables.h"
#include "tests/support/files.h"

#include <QBuffer>

namespace murmr::test {
namespace {

QStringList linesIn(const report::Paragraph& paragraph) {
    return {paragraph.text};
}

QStringList linesIn(const report::ItemList& items) {
    QStringList lines;
    std::ranges::transform(items, std::back_inserter(lines),
                           [](const report::ListItem& item) { return item.lead + ' ' + item.text; });
    return lines;
}

QStringList linesIn(const report::Grid& grid) {
    QStringList lines{grid.columns.join('|')};
    std::ranges::transform(grid.rows, std::back_inserter(lines),
                           [](const QStringList& row) { return row.join('|'); });
    return lines;
}

QStringList linesIn(const report::FigureRow& row) {
    QStringList lines;
    for (const report::Figure& figure : row.figures) {
        lines << figure.title << figure.caption;
        if (const auto* bars = std::get_if<report::PersonBars>(&figure.drawing)) {
            std::ranges::transform(*bars, std::back_inserter(lines),
                                   [](const report::PersonBar& bar) { return bar.name + '|' + bar.text; });
        }
    }
    return lines;
}

std::unique_ptr<AnalysedStudy> makeCodedStudy() {
    auto study = std::make_unique<AnalysedStudy>(
        std::vector{simulateSession({}, 0).recording, simulateSession({}, 1).recording},
        AnalysisScope::Everything);
    const Run run = *study->project().currentRun();
    coding::drawSample(study->project(), &run, {.size = 12});
    const auto sample = study->table("sample");
    QString labels = "coder,session,a,b,start,end,label\n";
    for (const auto& row : sample) {
        const QString window =
            QStringList{row.at("session"), row.at("a"), row.at("b"), row.at("start"), row.at("end")}.join(
                ',');
        labels += "simulated-exact," + window + ',' + row.at("pattern") + '\n';
        labels += "simulated-constant," + window + ',' + sample.front().at("pattern") + '\n';
    }
    writeFile(study->path("labels.csv"), labels.toUtf8());
    coding::importLabels(study->project(), &run, study->path("labels.csv"));
    return study;
}

} // namespace

AnalysedStudy::AnalysedStudy(const std::vector<Recording>& recordings, AnalysisScope scope)
    : m_project(path("study.murmr"), Project::IfMissing::Create) {
    for (Recording recording : recordings) {
        recording.folder = path(recording.name);
        m_project.putSession(recording, {}, "fingerprint");
    }
    analyse(m_project, {}, scope);
}

std::vector<std::map<QString, QString>> AnalysedStudy::table(const QString& name,
                                                             const report::Pseudonyms& names) const {
    QBuffer csv;
    csv.open(QIODevice::WriteOnly);
    exportTable(m_project, name, csv, Job(), names);
    QStringList lines = QString::fromUtf8(csv.data()).split('\n', Qt::SkipEmptyParts);
    const QStringList columns = lines.takeFirst().split(',');
    std::vector<std::map<QString, QString>> rows(lines.size());
    for (int row = 0; row < lines.size(); ++row) {
        for (int column = 0; const QString& cell : lines[row].split(',')) {
            rows[row][columns.value(column++)] = cell;
        }
    }
    return rows;
}

AnalysedStudy& codedStudy() {
    static const std::unique_ptr<AnalysedStudy> study = makeCodedStudy();
    return *study;
}

QString wordsOf(const report::Section& section) {
    QStringList lines{section.title};
    for (const report::Block& block : section.blocks) {
        lines << std::visit([](const auto& kind) { return linesIn(kind); }, block);
    }
    return lines.join('\n').replace(QChar::Nbsp, ' ');
}

QString wordsOf(const report::Report& report) {
    QStringList parts{report.title, report.subtitle, report.footer};
    for (const report::Section& section : report.sections) {
        parts << wordsOf(section);
    }
    return parts.join('\n');
}

} // namespace murmr::test
