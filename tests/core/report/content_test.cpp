#include "core/report/content/phases.h"
#include "core/report/content/reports.h"
#include "tests/core/report/studies.h"
#include "tests/support/files.h"
#include "tests/support/recordings.h"
#include "tests/support/runner.h"

namespace murmr::report {

class ContentTest : public QObject {
    Q_OBJECT

    /// After the skipped 15 s, Ann speaks for 60 s, Ben for 30 s and Cy for 10 s.
    static Recording talk() {
        return {"team",
                {},
                {test::speaker("Ann", {{15s, 75s}}), test::speaker("Ben", {{76s, 106s}}),
                 test::speaker("Cy", {{130s, 140s}})}};
    }

    static QString firstPage(const Recording& recording) {
        test::AnalysedStudy study({recording});
        const Source source(study.project(), false);
        return test::wordsOf(sessionReport(source, 0, {}).sections.front());
    }

private Q_SLOTS:
    void describesAConversationWorkedByHand() {
        const QString page = firstPage(talk());
        for (const QString& phrase :
             QStringList{"0:15–2:20 Ann (60%) spoke most, and Cy (10%) least.",
                         "0:15–1:15 Ann had the longest turn at speaking, 1 min.",
                         "1:46–2:10 The longest time without speech lasted 24 s.", "Ben|30% · 30 s",
                         "Gaze was not recorded", "Positions were not recorded",
                         "Speech alone does not show to whom"}) {
            MURMR_SAYS(page, phrase);
        }
        QVERIFY(!page.contains("simulated"));
    }

    void takesNoMissingSpeechForSilence() {
        Recording recording = talk();
        recording.participants[2] = {.name = "Cy", .pose = test::standing({}, {0s, 140s})};
        const QString page = firstPage(recording);
        MURMR_SAYS(page, QString("Speech is partly or wholly missing for Cy."));
        MURMR_SAYS(page, QString("and Ben (33%) least. This counts only those"));
        QVERIFY(!page.contains("without speech"));
    }

    void ranksNoOneForASmallDifference() {
        const QString page = firstPage(
            {"team", {}, {test::speaker("Ann", {{15s, 66s}}), test::speaker("Ben", {{70s, 119s}})}});
        MURMR_SAYS(page, QString("about evenly, from 49% to 51%"));
    }

    void givesThreeToFiveFindingsForAnyChannels() {
        for (int streams = 1; streams < 8; ++streams) {
            test::AnalysedStudy study({simulateSession({.people = 2 + streams % 3,
                                                        .hasSpeech = (streams & 1) != 0,
                                                        .hasGaze = (streams & 2) != 0,
                                                        .hasPose = (streams & 4) != 0},
                                                       0)
                                           .recording});
            const Source source(study.project(), false);
            const Report report = sessionReport(source, 0, {});
            const auto count = std::get<ItemList>(report.sections.front().blocks.at(2)).size();
            QVERIFY2(count >= 3 && count <= 5, qPrintable(test::wordsOf(report)));
            MURMR_SAYS(test::wordsOf(report.sections.front()), QString("simulated"));
            QVERIFY(!(test::wordsOf(report) + test::wordsOf(studyReport(source, {})))
                         .contains(QRegularExpression(R"(\b(leader|domina|passive|nan\b|%\d))")));
        }
    }

    void findsThePlantedPhases() {
        const Source source(test::codedStudy().project(), false);
        for (int session = 0; session < 2; ++session) {
            const std::vector<Phase> planted = simulateSession({}, session).phases;
            const std::vector<SessionPhase> found = phasesOf(SessionFacts(source, session));
            QCOMPARE(found.size(), planted.size());
            for (std::size_t i = 0; i < found.size(); ++i) {
                QCOMPARE(found[i].spans.size(), 1U);
                QVERIFY(std::chrono::abs(found[i].spans.begin()->end - planted[i].span.end) <= 6s);
            }
        }
    }

    void findsNoPhasesInNoiseAndSaysThatItIsWeak() {
        test::AnalysedStudy study(
            {simulateSession({.modes = 1}, 0).recording, simulateSession({.modes = 1}, 1).recording},
            AnalysisScope::Everything);
        const Source source(study.project(), false);
        for (std::size_t session = 0; session < 2; ++session) {
            QCOMPARE(phasesOf(SessionFacts(source, session)).size(), 1U);
        }
        MURMR_SAYS(test::wordsOf(sessionReport(source, 0, {}).sections.front()), QString("Weak structure"));
        MURMR_SAYS(test::wordsOf(studyReport(source, {}).sections.front()), QString("Weak structure"));
        const QString words = test::wordsOf(sessionReport(source, 0, {}));
        QVERIFY(!words.contains("How each pair worked") && !words.contains("Commonest pattern"));
    }

    void theMethodsSayWhatRan() {
        test::AnalysedStudy study({simulateSession({}, 0).recording}, AnalysisScope::Everything);
        const auto methods = [&] {
            return test::wordsOf(studyReport(Source(study.project(), false), {}).sections.back());
        };
        QVERIFY(methods().contains("hidden Markov") && methods().contains("joint gaze") &&
                !methods().contains("autoencoder"));
        analyse(study.project(), {.features = {"dist_mean"}}, AnalysisScope::Everything);
        QVERIFY(methods().contains("distance (") && !methods().contains("joint gaze ("));
        analyse(study.project(), {.method = Method::Paper}, AnalysisScope::Everything);
        MURMR_SAYS(methods(), QString("trained on 168 windows with seed 0, for 20 epochs"));
    }

    void sessionNumbersEqualTheTables() {
        const Source source(test::codedStudy().project(), false);
        const QString words = test::wordsOf(sessionReport(source, 0, {}));
        std::map<QString, double> weights;
        for (const auto& row : test::codedStudy().table("edges")) {
            if (row.at("session") == "simulated-1" && row.at("scope") == "session") {
                weights[row.at("channel") + row.at("source") + row.at("target")] =
                    row.at("weight").toDouble();
            }
        }
        const auto length = [&](const QString& key) {
            const int seconds = qRound(weights.at(key));
            return QString("%1 min %2 s")
                .arg(seconds / 60)
                .arg(seconds % 60)
                .remove(QRegularExpression("^0 min | 0 s$"));
        };
        const double spoken = weights.at("conversationAD") + weights.at("conversationBD") +
                              weights.at("conversationCD") + weights.at("conversationDA");
        for (const QString& name : QStringList{"A", "B", "C"}) {
            const QString key = "conversation" + name + 'D';
            MURMR_SAYS(words, QString("%1|%2% · %3")
                                  .arg(name)
                                  .arg(qRound(100 * weights.at(key) / spoken))
                                  .arg(length(key)));
            const QString row = words.section('\n' + name + " – D|", 1).section('\n', 0, 0);
            MURMR_SAYS(row,
                       '|' + length("attention" + name + 'D') + '|' + length("proximity" + name + 'D') + '|');
        }
    }

    void studyNumbersEqualTheTables() {
        const Source source(test::codedStudy().project(), false);
        const QString words = test::wordsOf(studyReport(source, {}));
        const auto compare = [&](const char* table, const QString& columns, int decimals) {
            const auto rows = test::codedStudy().table(table);
            QVERIFY(!rows.empty());
            for (const auto& row : rows) {
                QString cells;
                for (const QString& column : columns.split(' ')) {
                    cells += '|' + QLocale().toString(row.at(column).toDouble(), 'f', decimals);
                }
                if (!row.contains("label") || (row.at("label").isEmpty() && !row.at("value").isEmpty())) {
                    MURMR_SAYS(words, cells);
                }
            }
        };
        compare("screening", "reciprocity_range reciprocity_sd weighted_reciprocity_sd fused_density", 3);
        compare("generality",
                "group_entropy largest_group_entropy pair_entropy largest_pair_entropy actor_entropy", 2);
        compare("association", "chi2", 2);
        compare("association", "cramers_v", 2);
        compare("agreement", "value", 2);
        std::map<QString, QString> matrixRows;
        for (const auto& row : test::codedStudy().table("confusion")) {
            matrixRows[row.at("coder") + '\n' + row.at("pattern")] += '|' + row.at("count");
        }
        QVERIFY(!matrixRows.empty());
        for (const auto& [key, counts] : matrixRows) {
            const QString matrix = words.section("Confusion matrix: " + key.section('\n', 0, 0), 1)
                                       .section("Confusion matrix", 0, 0);
            MURMR_SAYS(matrix, key.section('\n', 1) + counts + '\n');
        }
        for (const QString& phrase : QStringList{"Figure 2a", "Figure 2b", "Figure 2c", "Figure 3",
                                                 "Figure 4", "Figure 5", "windows of 32 s, one every 16 s"}) {
            MURMR_SAYS(words, phrase);
        }
    }

    void followsTheUsersChoices() {
        test::AnalysedStudy study({talk()});
        const Source source(study.project(), false);
        const Report report = sessionReport(source, 0, {"Day %1", "Bring %2", {"pairs", "timeline"}});
        QCOMPARE(report.title, "Day %1");
        MURMR_SAYS(test::wordsOf(report.sections.front()), QString("Bring %2"));
        QCOMPARE(report.sections.size(), sessionSections().size() - 1);
        QCOMPARE(std::ranges::count(studyReport(source, {}).sections, QString("validation"), &Section::key),
                 0);
        MURMR_SAYS(test::refusalOf([&] { source.indexOf("other"); }).value().remedy.text(), QString("team"));
    }
};

MURMR_TEST(ContentTest)

} // namespace murmr::report

#include "content_test.moc"
