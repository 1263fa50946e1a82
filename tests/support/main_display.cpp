#include "tests/support/runner.h"

#include <QApplication>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    return murmr::test::runTests(QCoreApplication::arguments());
}
