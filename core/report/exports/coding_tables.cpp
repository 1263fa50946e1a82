#include "core/coding/agreement.h"
#include "core/report/exports/table_writers.h"

namespace murmr {
namespace {

coding::CodingData codingDataFor(const TableContext& context) {
    const std::optional<Run> run = context.project.currentRun();
    return context.names.appliedTo(
        coding::loadCodingData(context.project, run ? &*run : nullptr, context.job));
}

auto windowCells(const coding::WindowLocation& where) {
    return std::tuple(where.session, where.a, where.b, where.span.start, where.span.end);
}

} // namespace

void writeSampleTable(const TableContext& context) {
    const coding::CodingData codingData = codingDataFor(context);
    const coding::Sample* sample = codingData.currentSample();
    if (sample == nullptr) {
        throw InputError({Text::tr("No sample has been drawn."), Text::tr("Run “murmr-cli sample” first."),
                          context.project.path()});
    }
    context.csv.row(splitList("session,a,b,start,end,cluster,pattern"));
    for (const coding::WindowId window : codingData.windowsOf(sample->clusters)) {
        const int cluster = sample->clusters.at(window);
        context.csv.row(windowCells(codingData.locationOf(window)), cluster,
                        codingData.code(sample->patterns[cluster].code).name);
    }
}

void writeLabelsTable(const TableContext& context) {
    const coding::CodingData codingData = codingDataFor(context);
    context.csv.row(splitList("coder,session,a,b,start,end,label,comment"));
    for (const auto& [coder, answers] : codingData.labels) {
        for (const coding::WindowId window : codingData.windowsOf(answers)) {
            const coding::Answer& answer = answers.at(window);
            context.csv.row(coder, windowCells(codingData.locationOf(window)),
                            codingData.code(answer.code).name, answer.comment);
        }
    }
}

void writeAgreementTable(const TableContext& context) {
    const coding::CodingData codingData = codingDataFor(context);
    const std::vector<coding::Basis> bases = basesOf(codingData);
    const coding::Agreement agreement =
        agreementOf(codingData, bases.empty() ? nullptr : bases.data(), context.job);
    context.csv.row(splitList("measure,coder,other,label,value,low,high,n,reason"));
    for (const auto& [measure, coder, other, label, score] : agreement.findings) {
        context.csv.row(keyOf(measure), coder, other, label, score.value, score.low, score.high, score.n,
                        score.reason);
        if (!score.reason.isEmpty()) {
            QStringList subject{titleOf(measure), coder, other, label};
            subject.removeAll(QString());
            context.problems.push_back(
                {Text::tr("%1 is undefined. %2").arg(subject.join(", "), score.reasonText())});
        }
    }
    for (const QString& remark : agreement.remarks) {
        context.problems.push_back({remark});
    }
}

void writeConfusionTable(const TableContext& context) {
    const coding::CodingData codingData = codingDataFor(context);
    const std::vector<coding::Basis> bases = basesOf(codingData);
    context.csv.row(splitList("coder,pattern,label,count"));
    for (const QString& coder : bases.empty() ? QStringList() : judgesOf(codingData)) {
        const coding::Confusion confusion = confusionOf(bases.front(), choicesOf(codingData, coder));
        for (const coding::CodeId row : confusion.rows) {
            for (const coding::CodeId column : confusion.columns) {
                context.csv.row(coder, codingData.code(row).name, codingData.code(column).name,
                                confusion.count(row, column));
            }
        }
    }
}

} // namespace murmr
