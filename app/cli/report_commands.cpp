#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/report/content/debrief.h"
#include "core/report/content/render_request.h"
#include "core/report/exports/bundle.h"

namespace murmr {
namespace {

/// Checks each item of a comma-separated list.
CLI::Validator allAmong(const QStringList& choices) {
    return {[choices](const std::string& list) {
                for (const QString& item : splitList(QString::fromStdString(list))) {
                    if (!choices.contains(item)) {
                        return Text::tr("“%1” is not one of %2.").arg(item, choices.join(", ")).toStdString();
                    }
                }
                return std::string();
            },
            choices.join(',').toStdString()};
}

void addReportOptions(CLI::App& command, report::RenderRequest& request) {
    QStringList sections;
    for (const auto& choices : {report::sessionSections(), report::studySections()}) {
        std::ranges::transform(choices, std::back_inserter(sections), &report::SectionChoice::key);
    }
    addText(command, "-o,--output", request.target, Text::tr("The file to write, ending in .pdf or .html"))
        ->type_name("FILE")
        ->required();
    addText(command, "--title", request.options.title, Text::tr("A title of your own"));
    addText(command, "--notes", request.options.notes, Text::tr("Notes for the first page"));
    command
        .add_option_function<std::string>(
            "--without",
            [&request](const std::string& list) {
                request.options.omitted = splitList(QString::fromStdString(list));
            },
            Text::tr("The sections to leave out").toStdString())
        ->check(allAmong(sections));
    addPseudonymsFlag(command, request.options.usesPseudonyms);
}

void addReportCommand(CLI::App& program) {
    struct Arguments {
        report::RenderRequest request;
        QString session;
        QString format;
    };
    const auto arguments = std::make_shared<Arguments>();
    CLI::App& command =
        *program.add_subcommand("report", Text::tr("Write a session's or the study's report").toStdString());
    addText(command, "PROJECT", arguments->request.project, Text::tr("The project file"))->required();
    CLI::Option* session =
        addText(command, "--session", arguments->session, Text::tr("The session, in place of the study"))
            ->type_name("NAME");
    addText(command, "--all-sessions", arguments->format,
            Text::tr("Write each session's report into the folder that -o names"))
        ->check(CLI::IsMember({"pdf", "html"}))
        ->excludes(session);
    addReportOptions(command, arguments->request);
    command.callback([arguments, session] {
        using Product = report::RenderRequest::Product;
        if (session->count() > 0) {
            arguments->request.session = arguments->session;
        } else if (!arguments->format.isEmpty()) {
            arguments->request.product =
                arguments->format == "pdf" ? Product::PdfPerSession : Product::HtmlPerSession;
        }
        report::renderReport(arguments->request, consoleJob());
    });
}

void addDebriefCommand(CLI::App& program) {
    struct Arguments {
        report::RenderRequest request;
        report::DebriefRequest source;
    };
    const auto arguments = std::make_shared<Arguments>();
    CLI::App& command = *program.add_subcommand(
        "debrief", Text::tr("Write the report of a session's folder, without a project").toStdString());
    addText(command, "FOLDER", arguments->source.folder, Text::tr("The session's folder"))->required();
    addText(command, "--model", arguments->source.modelFile,
            Text::tr("A saved model, in place of one in or beside the folder"))
        ->type_name("FILE");
    addText(command, "--profile", arguments->source.options.profiles,
            Text::tr("How to read an unknown table"))
        ->type_name("FILE");
    addReportOptions(command, arguments->request);
    command.callback([arguments] {
        report::checkReportTarget(arguments->request.target);
        const Job job = consoleJob();
        const report::Debrief debrief(arguments->source, job);
        tell(debrief.problems());
        tell(debrief.origin());
        arguments->request.project = debrief.project();
        arguments->request.session = debrief.session();
        report::renderReport(arguments->request, job);
    });
}

void addExportAllCommand(CLI::App& program) {
    struct Arguments {
        QString project;
        QString folder;
        QString parts = report::bundleParts().join(',');
        report::BundleRequest request;
    };
    const auto arguments = std::make_shared<Arguments>();
    CLI::App& command = *program.add_subcommand(
        "export-all", Text::tr("Write tables, graphs, ELAN and RTTM files and figures").toStdString());
    addText(command, "PROJECT", arguments->project, Text::tr("The project file"))->required();
    addText(command, "-o,--output", arguments->folder, Text::tr("A new or empty folder"))
        ->type_name("FOLDER")
        ->required();
    addText(command, "--only", arguments->parts, Text::tr("The parts to write"))
        ->check(allAmong(report::bundleParts()));
    command.add_flag("--slow", arguments->request.hasSlowTables,
                     Text::tr("Also write the tables that take long").toStdString());
    addPseudonymsFlag(command, arguments->request.usesPseudonyms);
    command.callback([arguments] {
        arguments->request.parts = splitList(arguments->parts);
        tell(report::exportBundle(Project(arguments->project), arguments->folder, arguments->request,
                                  consoleJob()));
    });
}

} // namespace

void addPseudonymsFlag(CLI::App& command, bool& isOn) {
    command.add_flag(
        "--pseudonyms", isOn,
        Text::tr("Replace the names of people and sessions, and leave out stills").toStdString());
}

void addReportCommands(CLI::App& program) {
    addReportCommand(program);
    addDebriefCommand(program);
    addExportAllCommand(program);
}

} // namespace murmr
