#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/coding/pack.h"
#include "core/coding/sampling.h"
#include "core/project/coding_store.h"
#include "core/project/pack_file.h"

namespace murmr {
namespace {

struct CodingArguments {
    QString project;
    QString file;
    QString coder;
    QStringList coders;
    coding::SampleRequest request;
    bool replaces = false;
};

using CodingWork = std::function<void(const CodingArguments&, Project&, const Run*, const Job&)>;

CLI::App& addCodingCommand(CLI::App& program, const std::string& name, const QString& help,
                           const std::shared_ptr<CodingArguments>& arguments, const CodingWork& work) {
    CLI::App& command = *program.add_subcommand(name, help.toStdString());
    addText(command, "PROJECT", arguments->project, Text::tr("The project file"))->required();
    command.callback([arguments, work] {
        Project project(arguments->project);
        const std::optional<Run> run = project.currentRun();
        work(*arguments, project, run ? &*run : nullptr, consoleJob().silent());
    });
    return command;
}

void runSample(const CodingArguments& arguments, Project& project, const Run* run, const Job& job) {
    coding::SampleRequest request = arguments.request;
    if (!arguments.coders.isEmpty()) {
        request.coders = arguments.coders;
    }
    tell(drawSample(project, run, request, job));
    const coding::Sample sample = coding::Store::read(project).samples.back();
    tell(coding::precisionOfSample(static_cast<int>(sample.clusters.size()),
                                   static_cast<int>(sample.patterns.size())));
    printTable(project, "sample");
}

void runLabels(const CodingArguments& arguments, Project& project, const Run* run, const Job& job) {
    const coding::Intake intake =
        coding::PackFile::isPack(arguments.file)
            ? mergePack(project, coding::loadCodingData(project, run, job), arguments.file,
                        arguments.replaces ? coding::OnConflict::Replace : coding::OnConflict::KeepStored)
            : coding::importLabels(project, run, arguments.file, job);
    tell(intake.problems);
    tell(intake.summary());
    if (intake.conflicts > 0) {
        tell(Text::tr("To take the pack's labels, add --replace."));
    }
}

void runPack(const CodingArguments& arguments, Project& project, const Run* run, const Job& job) {
    const coding::CodingData codingData = coding::loadCodingData(project, run, job);
    const QString coder = codingData.spellingOf(arguments.coder);
    const coding::Sample* sample = codingData.currentSample();
    if (sample != nullptr && !sample->shares.empty() && !sample->shares.contains(coder)) {
        tell(Text::tr("“%1” has no share of the sample, and gets all of it.").arg(coder));
    }
    writePack(project, codingData, coder, arguments.file, job);
}

} // namespace

void addCodingCommands(CLI::App& program) {
    const auto arguments = std::make_shared<CodingArguments>();
    coding::SampleRequest& request = arguments->request;

    CLI::App& sample =
        addCodingCommand(program, "sample", Text::tr("Draw a validation sample"), arguments, runSample);
    sample.add_option("--size", request.size, Text::tr("The number of windows").toStdString())
        ->required()
        ->check(CLI::Range(1, 1'000'000));
    sample.add_option("--seed", request.seed, Text::tr("The same seed draws the same sample").toStdString())
        ->check(CLI::NonNegativeNumber);
    addText(sample, "--coder", arguments->coders, Text::tr("Give this coder a share"))->type_name("NAME");
    sample
        .add_option("--twice", request.percentTwice,
                    Text::tr("The percentage that two coders get").toStdString())
        ->check(CLI::Range(0, 100));

    CLI::App& labels = addCodingCommand(
        program, "labels", Text::tr("Add labels from CSV, or merge a coder pack"), arguments, runLabels);
    addText(labels, "FILE", arguments->file,
            Text::tr("A pack, or a table of %1").arg("coder,session,a,b,start,end,label"))
        ->required();
    labels.add_flag("--replace", arguments->replaces,
                    Text::tr("Let a pack's labels win in conflicts").toStdString());

    CLI::App& pack =
        addCodingCommand(program, "pack", Text::tr("Write a coder's clips for coding on another computer"),
                         arguments, runPack);
    addText(pack, "--coder", arguments->coder, Text::tr("Whose share of the sample"))
        ->type_name("NAME")
        ->required();
    addText(pack, "-o,--output", arguments->file, Text::tr("The new .murmr-pack file"))
        ->type_name("FILE")
        ->required();
}

} // namespace murmr
