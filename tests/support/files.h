#pragma once

#include "core/base/problem.h"

#include <QByteArray>
#include <QFileInfo>
#include <QString>
#include <QTest>

#include <optional>

namespace murmr::test {

/// A path inside the public data and expected tables: MURMR_SHARED, or else ../shared beside the checkout.
QString sharedPath(const QString& relative);

/// Writes a file, with the folders that lead to it.
void writeFile(const QString& path, const QByteArray& bytes);
QByteArray readFile(const QString& path);

/// What `action` is refused with, or nothing if it succeeds.
template <typename Action>
std::optional<Problem> refusalOf(Action action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.problem();
    }
    return std::nullopt;
}

} // namespace murmr::test

/// Under CI a missing folder fails the test, since a skipped one would pass unseen.
#define MURMR_NEED_SHARED()                                                                                  \
    if (!QFileInfo::exists(::murmr::test::sharedPath("data"))) {                                             \
        QVERIFY2(qEnvironmentVariableIsEmpty("CI"), "The public data is not in ../shared or MURMR_SHARED");  \
        QSKIP("The public data is not in ../shared or MURMR_SHARED");                                        \
    }
