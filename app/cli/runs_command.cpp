#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/analysis/given_names.h"

namespace murmr {
namespace {

struct RunsArguments {
    QString project;
    std::optional<std::int64_t> reopened;
    std::vector<std::int64_t> deleted;
    std::vector<std::pair<int, std::string>> names;
};

void namePatterns(Project& project, const std::vector<std::pair<int, std::string>>& names) {
    for (const auto& [cluster, text] : names) {
        const auto run = project.currentRun();
        if (!run || !run->patterns || cluster < 0 || cluster >= std::ssize(run->patterns->clusters)) {
            throw InputError({Text::tr("The current run has no cluster %1.").arg(cluster),
                              Text::tr("The table “profiles” lists them."), project.path()});
        }
        const QString name = QString::fromStdString(text).trimmed();
        checkPatternName(*run, cluster, name);
        namePattern(project, run->id, cluster, name);
    }
}

} // namespace

void addRunsCommand(CLI::App& program) {
    const auto arguments = std::make_shared<RunsArguments>();
    CLI::App& command = *program.add_subcommand(
        "runs", Text::tr("List, reopen or delete runs, and name patterns").toStdString());
    addText(command, "PROJECT", arguments->project, Text::tr("The project file"))->required();
    command.add_option("--use", arguments->reopened, Text::tr("Make this run the current one").toStdString());
    command.add_option("--delete", arguments->deleted, Text::tr("Delete this run").toStdString())
        ->allow_extra_args(false);
    command
        .add_option("--name", arguments->names, Text::tr("Name a cluster of the current run").toStdString())
        ->type_name("CLUSTER NAME")
        ->allow_extra_args(false);

    command.callback([arguments] {
        Project project(arguments->project);
        if (arguments->reopened || !arguments->deleted.empty() || !arguments->names.empty()) {
            project.transaction([&] {
                if (arguments->reopened) {
                    project.setCurrentRun(RunId{*arguments->reopened});
                }
                for (const std::int64_t run : arguments->deleted) {
                    project.deleteRun(RunId{run});
                }
                namePatterns(project, arguments->names);
            });
        }
        printTable(project, "runs");
    });
}

} // namespace murmr
