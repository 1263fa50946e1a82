// murmr-report draws reports for murmr and murmr-cli. It reads a RenderRequest from standard input, and
// writes any failure to standard output.

#include "core/base/failure.h"
#include "core/base/language.h"
#include "widgets/report/renderings.h"

#include <QApplication>

#include <iostream>

int main(int argc, char** argv) {
    using namespace murmr;
    // Nothing of the desktop may change a report.
    for (const char* name : {"QT_QPA_PLATFORMTHEME", "QT_STYLE_OVERRIDE", "QT_SCALE_FACTOR",
                             "QT_SCREEN_SCALE_FACTORS", "QT_FONT_DPI"}) {
        qunsetenv(name);
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QApplication::setDesktopSettingsAware(false);
    QApplication::setAttribute(Qt::AA_Use96Dpi);
    const QApplication application(argc, argv);
    const report::RenderRequest request =
        report::decodedRequest(QByteArray::fromStdString({std::istreambuf_iterator<char>(std::cin), {}}));
    installLanguage(request.options.language);
    report::prepareForPrint();
    try {
        report::produce(request);
    } catch (...) {
        std::cout << report::encoded(explanationOf(std::current_exception())).toStdString();
        return 1;
    }
    return 0;
}
