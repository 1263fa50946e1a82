#include "app/cli/commands.h"
#include "core/analysis/model_file.h"
#include "core/project/project.h"

namespace murmr {

void addModelCommand(CLI::App& program) {
    struct Arguments {
        QString project;
        QString output;
    };
    const auto arguments = std::make_shared<Arguments>();
    CLI::App& command = *program.add_subcommand(
        "model", Text::tr("Save the current model, for “analyze --model”").toStdString());
    addText(command, "PROJECT", arguments->project, Text::tr("The project file"))->required();
    addText(command, "-o,--output", arguments->output, Text::tr("The file to write"))
        ->type_name("FILE")
        ->required();
    command.callback([arguments] {
        const Project project(arguments->project);
        project.refuseToOverwrite(arguments->output);
        saveModel(project.currentRun().value_or(Run()), arguments->output);
    });
}

} // namespace murmr
