#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/analysis/analyse.h"
#include "core/base/output_file.h"
#include "core/base/parallel.h"

#include <QJsonDocument>

namespace murmr {
namespace {

struct AnalyzeArguments {
    QString project;
    QString only;
    QStringList assignments;
    std::optional<int> threads;
    QString timings;
    QString model;
};

/// An invalid setting is reported as a usage error, not as an input error.
Settings withAssignments(Settings settings, const QStringList& assignments) {
    try {
        for (const QString& assignment : assignments) {
            if (!assignment.contains('=')) {
                throw InputError(
                    {Text::tr("“%1” has no value.").arg(assignment), Text::tr("Write KEY=VALUE.")});
            }
            settings.set(assignment.section('=', 0, 0).trimmed(), assignment.section('=', 1));
        }
        requestedFeatures(settings);
    } catch (const InputError& error) {
        throw CLI::ValidationError("--set", error.what());
    }
    return settings;
}

QByteArray timingsJson(const Run& run, const Job& job) {
    const std::map<Stage, const char*> keys{{Stage::Structure, "structure"},   {Stage::Features, "features"},
                                            {Stage::Train, "train"},           {Stage::SelectK, "select_k"},
                                            {Stage::Silhouette, "silhouette"}, {Stage::Umap, "umap"},
                                            {Stage::Explain, "explain"},       {Stage::Store, "store"}};
    auto seconds = job.secondsPerStage();
    QJsonObject json{{"train_windows", static_cast<qint64>(run.patterns ? run.patterns->trainedWindows : 0)}};
    for (const auto& [stage, key] : keys) {
        json[key] = seconds[stage];
    }
    return QJsonDocument(json).toJson();
}

void runAnalysis(const AnalyzeArguments& arguments) {
    const ThreadLimit limit(std::min(arguments.threads.value_or(threadCount()), threadCount()));
    Project project(arguments.project);
    const auto model = arguments.model.isEmpty() ? std::nullopt : std::optional(loadModel(arguments.model));
    const Settings settings = withAssignments(
        model ? model->appliedTo(project.settings()) : project.settings(), arguments.assignments);
    const Job job = consoleJob();
    const auto work = [&] {
        const AnalysisScope scope =
            arguments.only.isEmpty() ? AnalysisScope::Everything : AnalysisScope::Structure;
        Run run = model ? analyse(project, settings, *model, job) : analyse(project, settings, scope, job);
        tell(run.problems);
        tell(summaryOf(run));
        return run;
    };
    if (arguments.timings.isEmpty()) {
        work();
        return;
    }
    // The file is opened first, so that a wrong path fails before the project changes.
    project.refuseToOverwrite(arguments.timings);
    writeWholeFile(arguments.timings, [&](QIODevice& file) { writeBytes(file, timingsJson(work(), job)); });
}

} // namespace

void addAnalyzeCommand(CLI::App& program) {
    const auto arguments = std::make_shared<AnalyzeArguments>();
    CLI::App& command = *program.add_subcommand(
        "analyze", Text::tr("Run the analysis, and store it as the current run").toStdString());
    addText(command, "PROJECT", arguments->project, Text::tr("The project file"))->required();
    addText(command, "--only", arguments->only, Text::tr("Stop after the sociograms and their metrics"))
        ->check(CLI::IsMember({"structure"}));
    addText(command, "--set", arguments->assignments,
            Text::tr("Change and remember a setting: %1").arg(Settings().toJson().keys().join(", ")))
        ->type_name("KEY=VALUE");
    addText(command, "--model", arguments->model,
            Text::tr("Apply a saved model, with its settings, in place of training"))
        ->type_name("FILE")
        ->excludes("--only");
    command.add_option("--threads", arguments->threads, Text::tr("The most threads to use").toStdString())
        ->check(CLI::Range(1, 4096));
    addText(command, "--timings", arguments->timings, Text::tr("Write the seconds per stage as JSON"))
        ->type_name("FILE");
    command.callback([arguments] { runAnalysis(*arguments); });
}

} // namespace murmr
