#include "tests/support/runner.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return murmr::test::runTests(QCoreApplication::arguments());
}
