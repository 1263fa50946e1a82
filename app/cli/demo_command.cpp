#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/demo/demo_study.h"

namespace murmr {

void addDemoCommand(CLI::App& program) {
    struct Arguments {
        QString folder;
        DemoOptions options;
        double minutes = toSeconds(options.simulation.duration) / 60;
    };
    const auto arguments = std::make_shared<Arguments>();
    SimulationOptions& simulation = arguments->options.simulation;
    CLI::App& command = *program.add_subcommand(
        "demo", Text::tr("Write a simulated study, and its planted truth").toStdString());
    const auto addNumber = [&](const char* name, auto& value, double least, double most,
                               const QString& help) {
        using Number = std::remove_reference_t<decltype(value)>;
        command.add_option(name, value, help.toStdString())
            ->check(CLI::Range(static_cast<Number>(least), static_cast<Number>(most)))
            ->capture_default_str();
    };

    addText(command, "FOLDER", arguments->folder, Text::tr("A new or empty folder"))->required();
    addNumber("--sessions", arguments->options.sessions, 1, 10000, Text::tr("Sessions in the study"));
    addNumber("--people", simulation.people, 2, mostParticipants, Text::tr("People in each session"));
    addNumber("--minutes", arguments->minutes, 1, 1440, Text::tr("The length of each session"));
    addNumber("--modes", simulation.modes, 1, mostModes, Text::tr("Planted patterns; 1 is noise"));
    addNumber("--tracking-loss", simulation.trackingLoss, 0, 0.9,
              Text::tr("The share of lost pose and gaze"));
    command.add_option("--rate", simulation.sampleRate,
                       Text::tr("Log pose and gaze at this many Hz").toStdString());
    command.add_option("--seed", simulation.seed, Text::tr("Another seed gives another study").toStdString());
    command.add_flag("!--no-media", arguments->options.hasMedia,
                     Text::tr("Leave out sound and video").toStdString());

    command.callback([arguments] {
        arguments->options.simulation.duration = fromSeconds(arguments->minutes * 60);
        consoleJob().run(Stage::Simulate, 0, 1,
                         [&](const Job& job) { writeDemoStudy(arguments->folder, arguments->options, job); });
        tell(Text::tr("Wrote a simulated study to %1.").arg(arguments->folder));
    });
}

} // namespace murmr
