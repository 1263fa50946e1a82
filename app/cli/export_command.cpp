#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/report/exports/tables.h"

namespace murmr {

void addExportCommand(CLI::App& program) {
    struct Arguments {
        QString project;
        QString table;
        QString output;
        bool usesPseudonyms = false;
    };
    const auto arguments = std::make_shared<Arguments>();
    std::vector<std::string> tables;
    std::ranges::transform(tableNames(), std::back_inserter(tables),
                           [](const QString& n) { return n.toStdString(); });

    CLI::App& command = *program.add_subcommand("export", Text::tr("Write a table as CSV").toStdString());
    addText(command, "PROJECT", arguments->project, Text::tr("The project file"))->required();
    addText(command, "TABLE", arguments->table, Text::tr("The table"))
        ->required()
        ->check(CLI::IsMember(tables));
    addText(command, "-o,--output", arguments->output,
            Text::tr("The file to write, in place of standard output"))
        ->type_name("FILE");
    addPseudonymsFlag(command, arguments->usesPseudonyms);

    command.callback([arguments] {
        const Project project(arguments->project);
        const report::Pseudonyms names =
            arguments->usesPseudonyms ? report::Pseudonyms(project) : report::Pseudonyms();
        if (arguments->output.isEmpty()) {
            printTable(project, arguments->table, names);
        } else {
            tell(exportTable(project, arguments->table, arguments->output, Job(), names));
        }
    });
}

} // namespace murmr
