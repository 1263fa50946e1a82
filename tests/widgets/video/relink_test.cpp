#include "tests/support/runner.h"
#include "tests/widgets/video/cinema.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>

namespace murmr::test {

class RelinkTest : public QObject {
    Q_OBJECT

    std::optional<Cinema> m_cinema;
    /// What the document last announced, or failed with.
    QString m_news;

    void move(const QString& from, const QString& to) {
        QVERIFY(QDir().rename(m_cinema->path(from), m_cinema->path(to)));
    }

    void locate(const QString& person, const QString& file) {
        QTRY_COMPARE(m_cinema->messageOf(person), "video.mp4 is missing.");
        m_news.clear();
        QTest::mouseClick(m_cinema->view(person)->findChild<QPushButton*>(), Qt::LeftButton);
        auto* name = m_cinema->window.findChild<QFileDialog*>()->findChild<QLineEdit*>("fileNameEdit");
        name->setText(m_cinema->path(file));
        QTest::keyClick(name, Qt::Key_Return);
        QTRY_VERIFY(!m_news.isEmpty() && m_cinema->window.findChild<QFileDialog*>() == nullptr);
    }

    void verifyAllPlay(int session) {
        m_cinema->selection.selectWindow(session, 0, 0);
        QTRY_VERIFY(m_cinema->numberOf("A") == 20 && m_cinema->numberOf("B") == 20);
    }

    void loseMedia() {
        move("study/media", "elsewhere");
        QVERIFY(m_cinema->open(m_cinema->document.path()));
    }

private Q_SLOTS:
    void initTestCase() { QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void init() {
        Cinema& cinema = m_cinema.emplace();
        connect(&cinema.document, &Document::announced, this, [this](const QString& news) { m_news = news; });
        connect(&cinema.document, &Document::failed, this,
                [this](const Problem& problem) { m_news = problem.what.text(); });
        QVERIFY(cinema.start({cinema.filmedGroup("s", 2), cinema.filmedGroup("t", 2)}));
    }

    void cleanup() { m_cinema.reset(); }

    void aProjectMovesWithItsMedia() {
        move("study", "moved");
        QVERIFY(m_cinema->open(m_cinema->path("moved/project.murmr")));
        verifyAllPlay(1);
    }

    void oneFileFindsTheRestForGood() {
        loseMedia();
        locate("A", "elsewhere/s/A/video.mp4");
        QCOMPARE(m_news, "Media files found: 4. Still missing: 0.");
        verifyAllPlay(0);
        QVERIFY(m_cinema->open(m_cinema->document.path()));
        verifyAllPlay(1);
        QVERIFY(!m_cinema->document.isRunStale());
    }

    void anotherPersonsFileStaysTheirs() {
        loseMedia();
        locate("A", "elsewhere/t/B/video.mp4");
        QCOMPARE(m_news, "Media files found: 4. Still missing: 0.");
        QTRY_VERIFY(m_cinema->selection.streams() != nullptr);
        QCOMPARE(m_cinema->selection.streams()->members[0].media[0].path,
                 m_cinema->path("elsewhere/s/A/video.mp4"));
    }

    void aRenamedFileKeepsItsClockAndCanBeUndone() {
        SessionEntry entry = m_cinema->document.sessions().at(0);
        entry.adjustments.people["A"].mediaClocks["video.mp4"] = Clock{1s};
        m_cinema->document.adjust(entry, "Set a clock");
        loseMedia();
        move("elsewhere/s/A/video.mp4", "elsewhere/s/A/first take.mp4");
        locate("A", "elsewhere/s/A/first take.mp4");
        QCOMPARE(m_news, "Media files found: 4. Still missing: 0.");
        const auto stored = [&] {
            return Project(m_cinema->document.path()).prepare(entry, Settings()).members.at(0).media.at(0);
        };
        QCOMPARE(stored().path, m_cinema->path("elsewhere/s/A/first take.mp4"));
        QCOMPARE(stored().clock.offset, 1s);

        m_cinema->document.undoStack().undo();
        QTRY_COMPARE(stored().path, m_cinema->path("study/media/s/A/video.mp4"));
        QTRY_COMPARE(m_cinema->messageOf("B"), "video.mp4 is missing.");
        m_cinema->document.undoStack().redo();
        verifyAllPlay(0);
    }

    void passesOverFilesThatDiffer() {
        m_cinema->film("t/B", 30, 100ms);
        loseMedia();
        locate("A", "elsewhere/t/B/video.mp4");
        QCOMPARE(m_news, "This file lasts 3 s, and the missing one 5 s.");
        locate("B", "elsewhere/s/B/video.mp4");
        QCOMPARE(m_news, "Media files found: 3. Still missing: 1.");
        m_cinema->selection.selectSession(1);
        locate("B", "elsewhere/t/A/video.mp4");
        QCOMPARE(m_news, "This file belongs to another person or session.");
    }
};

MURMR_TEST(RelinkTest)

} // namespace murmr::test

#include "relink_test.moc"
