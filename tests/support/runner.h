#pragma once

#include <QObject>
#include <QTest>

#include <functional>
#include <memory>

namespace murmr::test {

using TestFactory = std::function<std::unique_ptr<QObject>()>;

bool registerTest(const char* sourceFile, TestFactory factory);

/// Runs the class of the file that the first argument names, such as `interval_test`, or all classes.
/// The other arguments go to QTest.
int runTests(QStringList arguments);

} // namespace murmr::test

/// Registers the QTest class of this file. A folder's classes share one program, which keeps builds short.
#define MURMR_TEST(Class)                                                                                    \
    const bool registered##Class =                                                                           \
        ::murmr::test::registerTest(__FILE__, [] { return std::unique_ptr<QObject>(new (Class)); });
