#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/base/failure.h"
#include "core/base/language.h"
#include "core/base/version.h"

#include <QCommandLineParser>
#include <QCoreApplication>

namespace {

enum ExitStatus { Success = 0, BadInput = 1, BadUsage = 2, Interrupted = 130 };

/// The help is translated before the command line is parsed.
QString languageAmong(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.addOption({"language", {}, "CODE"});
    parser.parse(arguments);
    return parser.value("language");
}

void addLanguageOption(CLI::App& program) {
    using namespace murmr;
    std::vector<std::string> codes;
    std::ranges::transform(languages(), std::back_inserter(codes), &QString::toStdString, &Language::code);
    const QString help = Text::tr("The language of messages and reports, in place of the system's");
    program.add_option("--language")->description(help.toStdString())->check(CLI::IsMember(codes));
    // Subcommands inherit both, so the option may also stand after them.
    program.fallthrough();
    program.footer(translationNotice().toStdString());
}

int runCommand(int argc, char** argv) {
    using namespace murmr;
    CLI::App program(Text::tr("MURMR shows how groups work together in mixed reality.").toStdString(),
                     "murmr-cli");
    program.set_version_flag("--version", std::string("murmr-cli ") + programVersion());
    program.require_subcommand(1);
    addLanguageOption(program);
    addDemoCommand(program);
    addImportCommand(program);
    addAnalyzeCommand(program);
    addExportCommand(program);
    addReportCommands(program);
    addModelCommand(program);
    addRunsCommand(program);
    addCodingCommands(program);
    addLiveCommands(program);
    try {
        program.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return program.exit(error) == 0 ? Success : BadUsage;
    }
    return Success;
}

} // namespace

int main(int argc, char** argv) {
    using namespace murmr;
    const QCoreApplication application(argc, argv);
    installLanguage(languageAmong(QCoreApplication::arguments()));
    try {
        return runCommand(argc, argv);
    } catch (const Cancelled&) {
        tell(Text::tr("Cancelled. Nothing was changed."));
        return Interrupted;
    } catch (...) {
        tell(Text::tr("error: %1").arg(explanationOf(std::current_exception()).toString()));
        return BadInput;
    }
}
