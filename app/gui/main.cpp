#include "app/shell/main_window.h"
#include "core/base/text.h"
#include "core/base/version.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    using namespace murmr;
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("MURMR");
    QApplication::setApplicationName("murmr");
    QApplication::setApplicationDisplayName("MURMR");
    QApplication::setApplicationVersion(programVersion());
    installTranslations();

    QCommandLineParser parser;
    parser.setApplicationDescription(Text::tr("MURMR shows how groups work together in mixed reality."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"demo", Text::tr("Open the simulated study.")});
    parser.addPositionalArgument("PATH", Text::tr("A project, or folders of recordings."), "[PATH…]");
    parser.process(application);

    MainWindow window;
    window.show();
    if (parser.isSet("demo")) {
        window.openDemo();
    } else if (!parser.positionalArguments().isEmpty()) {
        window.take(parser.positionalArguments());
    }
    return QApplication::exec();
}
