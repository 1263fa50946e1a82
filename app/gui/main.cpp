#include "app/shell/language_menu.h"
#include "app/shell/main_window.h"
#include "core/base/language.h"
#include "core/base/text.h"
#include "core/base/version.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QProcess>
#include <QSettings>

#include <algorithm>
#include <memory>

namespace {

/// The help and the version need no display.
std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv) {
    const bool onlyPrints = std::any_of(argv + 1, argv + argc, [](const char* argument) {
        return QByteArrayList{"-h", "--help", "-v", "--version"}.contains(argument);
    });
    if (onlyPrints) {
        return std::make_unique<QCoreApplication>(argc, argv);
    }
    return std::make_unique<QApplication>(argc, argv);
}

} // namespace

int main(int argc, char** argv) {
    using namespace murmr;
    const auto application = makeApplication(argc, argv);
    QApplication::setOrganizationName("MURMR");
    QApplication::setApplicationName("murmr");
    QApplication::setApplicationDisplayName("MURMR");
    QApplication::setDesktopFileName("murmr");
    QApplication::setApplicationVersion(programVersion());
    installLanguage(chosenLanguage());

    QCommandLineParser parser;
    parser.setApplicationDescription(Text::tr("MURMR shows how groups work together in mixed reality."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"demo", Text::tr("Open the simulated study.")});
    parser.addPositionalArgument("PATH", Text::tr("A project, or folders of recordings."), "[PATH…]");
    parser.process(*application);

    auto window = std::make_unique<MainWindow>();
    window->show();
    if (parser.isSet("demo")) {
        window->openDemo();
    } else if (!parser.positionalArguments().isEmpty()) {
        window->take(parser.positionalArguments());
    }
    const int status = QApplication::exec();
    if (window->wantsRestart()) {
        const QString project = window->document().path();
        // Destroying the window saves a live session, which the restarted program must find.
        window.reset();
        QSettings().sync();
        QProcess::startDetached(QApplication::applicationFilePath(),
                                project.isEmpty() ? QStringList() : QStringList{project});
    }
    return status;
}
