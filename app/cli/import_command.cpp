#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/analysis/import_study.h"

namespace murmr {

void addImportCommand(CLI::App& program) {
    struct Arguments {
        QString project;
        ImportRequest request;
    };
    const auto arguments = std::make_shared<Arguments>();
    CLI::App& command =
        *program.add_subcommand("import", Text::tr("Add sessions to a project").toStdString());
    addText(command, "PROJECT", arguments->project, Text::tr("The project file, made if it is missing"))
        ->required();
    addText(command, "PATH", arguments->request.paths, Text::tr("Study folders or session folders"))
        ->required();
    addText(command, "--profile", arguments->request.options.profiles,
            Text::tr("How to read an unknown table"))
        ->type_name("FILE");
    command.add_flag("--replace", arguments->request.mayReplace,
                     Text::tr("Read again the sessions that the project has").toStdString());

    command.callback([arguments] {
        const ImportOutcome outcome = importStudy(arguments->project, arguments->request, consoleJob());
        tell(outcome.problems);
        tell(Text::tr("%Ln session(s) imported.", nullptr, static_cast<int>(outcome.added.size())));
    });
}

} // namespace murmr
