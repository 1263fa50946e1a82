#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/live/client/replay.h"
#include "core/live/line.h"
#include "core/live/receiver.h"
#include "core/live/security.h"

#include <QEventLoop>
#include <QTimer>

namespace murmr {
namespace {

void printAtOnce(const QByteArray& line) {
    std::fwrite(line.constData(), 1, line.size(), stdout);
    std::fflush(stdout);
}

/// The receiver has its own thread, so a reader who falls behind on standard output does not hold it up.
void receive(live::ReceiverOptions options) {
    const bool makesToken = options.token.trimmed().isEmpty();
    options.token = makesToken ? live::makeToken() : options.token;
    const Job job = consoleJob();
    QEventLoop events;
    live::Receiver receiver(options);
    std::optional<Problem> failure;

    QObject::connect(&receiver, &live::Receiver::listening, &events, [&](const live::Endpoint& endpoint) {
        if (makesToken) {
            tell("token: " + options.token);
        }
        if (!endpoint.fingerprint.isEmpty()) {
            tell("fingerprint: " + endpoint.fingerprint);
        }
        printAtOnce("listening on " + endpoint.address.toUtf8() + ':' + QByteArray::number(endpoint.port) +
                    '\n');
    });
    QObject::connect(&receiver, &live::Receiver::windowClosed, &events,
                     [](const live::WindowResult& window) { printAtOnce(live::bytesOf(jsonOf(window))); });
    for (const auto signal : {&live::Receiver::announced, &live::Receiver::warned}) {
        // Names come from the network, so their control characters must not reach the terminal.
        QObject::connect(&receiver, signal, &events, [](QString news) {
            news.removeIf([](QChar letter) { return letter.category() == QChar::Other_Control; });
            tell(news);
        });
    }
    QObject::connect(&receiver, &live::Receiver::sessionEnded, &events, [&](const QString& session) {
        Q_EMIT receiver.announced(
            Text::tr("“%1” is saved. “murmr-cli analyze” gives its final results.").arg(session));
    });
    QObject::connect(&receiver, &live::Receiver::failed, &events,
                     [&](const Problem& problem) { failure = problem; });
    QObject::connect(&receiver, &QThread::finished, &events, &QEventLoop::quit);

    // Ctrl+C is the usual way to stop, and no failure.
    QTimer watch;
    watch.callOnTimeout([&] {
        try {
            job.checkpoint();
        } catch (const Cancelled&) {
            receiver.quit();
        }
    });
    watch.start(50ms);
    receiver.start();
    events.exec();
    if (failure) {
        throw InputError(*failure);
    }
}

void addTokenOption(CLI::App& command, QString& token, const QString& help) {
    addText(command, "--token", token, help)->envname("MURMR_TOKEN");
}

void addLiveCommand(CLI::App& program) {
    struct Arguments {
        live::ReceiverOptions options;
        QString model;
    };
    const auto arguments = std::make_shared<Arguments>();
    live::ReceiverOptions& options = arguments->options;
    CLI::App& command = *program.add_subcommand(
        "live", Text::tr("Record streamed sessions, and print each window's results").toStdString());
    addText(command, "PROJECT", options.project, Text::tr("The project file, made if it is missing"))
        ->required();
    command.add_option("--port", options.port, Text::tr("The port; 0 picks a free one").toStdString())
        ->capture_default_str();
    addTokenOption(command, options.token,
                   Text::tr("What headsets must give; one is made if it is left out"));
    addText(command, "--model", arguments->model, Text::tr("Also give the patterns of a saved model"))
        ->type_name("FILE");
    command.add_flag("--once", options.stopsAfterSession, Text::tr("Exit after one session").toStdString());
    addText(command, "--listen", options.address,
            Text::tr("The address, 127.0.0.1 unless given; beyond this computer, TLS is used"))
        ->type_name("ADDRESS");
    command.add_flag("--tls", options.usesTls, Text::tr("Use TLS on this computer too").toStdString());
    addText(command, "--certificate", options.identityFile,
            Text::tr("A certificate and its key as PEM, made if the file is missing"))
        ->type_name("FILE");
    command.callback([arguments] {
        if (!arguments->model.isEmpty()) {
            arguments->options.model = loadModel(arguments->model);
        }
        receive(arguments->options);
    });
}

void addReplayCommand(CLI::App& program) {
    struct Arguments {
        QString folder;
        ImportOptions reading;
        live::ReplayOptions options;
    };
    const auto arguments = std::make_shared<Arguments>();
    live::ReplayOptions& options = arguments->options;
    CLI::App& command = *program.add_subcommand(
        "replay", Text::tr("Stream a recorded session to a receiver, as its headsets would").toStdString());
    addText(command, "SESSION_FOLDER", arguments->folder, Text::tr("The session's folder"))->required();
    command.add_option("--port", options.port, Text::tr("The receiver's port").toStdString())
        ->required()
        ->check(CLI::Range(1, 65535));
    addTokenOption(command, options.token, Text::tr("The receiver's token"));
    command.add_option("--speed", options.speed, Text::tr("How many times faster than life").toStdString())
        ->capture_default_str();
    addText(command, "--host", options.address, Text::tr("The receiver's address, 127.0.0.1 unless given"))
        ->type_name("ADDRESS");
    addText(command, "--fingerprint", options.fingerprint,
            Text::tr("Use TLS, and trust only the certificate with this SHA-256"));
    command.add_flag(
        "--levels", options.sendsLevels,
        Text::tr("Send microphone levels in place of the speech found in sound files").toStdString());
    addText(command, "--profile", arguments->reading.profiles, Text::tr("How to read an unknown table"))
        ->type_name("FILE");
    command.callback([arguments] {
        if (!isKnown(arguments->options.speed) || arguments->options.speed <= 0) {
            throw CLI::ValidationError("--speed", Text::tr("Give a number above 0.").toStdString());
        }
        const Job job = consoleJob();
        const ImportedSession session = live::readForReplay(arguments->folder, arguments->reading, job);
        tell(session.recording.problems);
        tell(Text::tr("The receiver has saved “%1”.").arg(live::replay(session, arguments->options, job)));
    });
}

} // namespace

void addLiveCommands(CLI::App& program) {
    addLiveCommand(program);
    addReplayCommand(program);
}

} // namespace murmr
