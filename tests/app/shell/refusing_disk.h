#pragma once

#include "core/project/project.h"

#include <QFile>
#include <QSemaphore>
#include <QTest>

#include <thread>

#ifdef Q_OS_UNIX
#include <sys/resource.h>

#include <csignal>
#endif

namespace murmr::test {

/// While it lives, the project cannot be written, for the reason that the test's current row names.
class RefusingDisk {
public:
    /// With the column `message`: how the app should put it.
    static void addRows() {
        QTest::addColumn<QString>("message");
        QTest::newRow("read-only") << "This file or its folder is read-only.";
        QTest::newRow("locked") << "Another program is using this file.";
#ifdef Q_OS_UNIX
        QTest::newRow("full") << "The disk is full";
#endif
    }

    explicit RefusingDisk(const QString& project) {
        const QByteArray reason = QTest::currentDataTag();
        if (reason == "read-only") {
            forbidWriting(project);
        } else if (reason == "locked") {
            lock(project);
        } else {
            fill();
        }
    }

    ~RefusingDisk() { m_mend(); }
    RefusingDisk(const RefusingDisk&) = delete;
    RefusingDisk& operator=(const RefusingDisk&) = delete;

private:
    /// Permissions do not bind an administrator, so this raises the version that SQLite needs for writing.
    void forbidWriting(const QString& project) {
        const auto setWriteVersion = [project](char version) {
            QFile file(project);
            char changes = 0;
            // The new count of changes makes open connections read the header again.
            QVERIFY(file.open(QIODevice::ReadWrite) && file.seek(18) && file.putChar(version) &&
                    file.seek(24) && file.getChar(&changes) && file.seek(24) &&
                    file.putChar(static_cast<char>(changes + 1)));
        };
        setWriteVersion(3);
        m_mend = [setWriteVersion] { setWriteVersion(1); };
    }

    void lock(const QString& project) {
        m_other = std::thread([this, project] {
            Project(project).transaction([this] {
                m_locked.release();
                m_done.acquire();
            });
        });
        m_locked.acquire();
        m_mend = [this] {
            m_done.release();
            m_other.join();
        };
    }

    void fill() {
#ifdef Q_OS_UNIX
        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit full{0, before.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full);
        m_mend = [before] { setrlimit(RLIMIT_FSIZE, &before); };
#endif
    }

    std::function<void()> m_mend;
    QSemaphore m_locked;
    QSemaphore m_done;
    std::thread m_other;
};

} // namespace murmr::test
