#include "core/coding/agreement.h"
#include "core/coding/sampling.h"
#include "tests/core/coding/tables.h"
#include "tests/support/runner.h"

namespace murmr::test {

class AgreementTest : public QObject {
    Q_OBJECT

    /// Labels the six windows of Ada and Ben, which are predicted as RGBRGB. A dot is no label.
    static void label(CodingStudy& study, const QByteArray& coder, const QByteArray& letters) {
        const std::map<char, QByteArray> names{{'R', "Red"},           {'G', "Green"},       {'B', "Blue"},
                                               {'n', "none of these"}, {'?', "cannot tell"}, {'.', ""}};
        QByteArray rows;
        for (int start = 0; const char letter : letters) {
            rows += coder + ",lab-north,Ada,Ben," + QByteArray::number(start) + ',' +
                    QByteArray::number(start + 10) + ',' + names.at(letter) + '\n';
            start += 10;
        }
        study.import(rows);
    }

    static double valueOf(const CodingStudy& study, const QString& start) {
        bool isNumber = false;
        const double value = findingOf(study, start).front().toDouble(&isNumber);
        return isNumber ? value : unknown;
    }

private Q_SLOTS:
    void scoresACoderAgainstTheModel() {
        CodingStudy study;
        label(study, "simulated-coder-1", "RGRRn?");
        const auto value = [&](const char* measure, const char* pattern = "") {
            return valueOf(study, QString("%1,simulated-coder-1,model,%2").arg(measure, pattern));
        };
        QVERIFY(isNear(value("accuracy"), 3.0 / 5));
        QVERIFY(isNear(value("weighted_accuracy"), (1 + 0.5 + 0) / 3));
        QVERIFY(isNear(value("precision", "Green"), 0.5));
        QVERIFY(isNear(value("recall", "Red"), 2.0 / 3));
        QVERIFY(isNear(value("f1", "Red"), 0.8));
        QCOMPARE(value("f1", "Blue"), 0.0);
        QCOMPARE(findingOf(study, "recall,simulated-coder-1,model,Blue").front(), "");
        QVERIFY(isNear(value("recall"), (2.0 / 3 + 1) / 2));
        QVERIFY(isNear(value("f1"), (0.8 + 2.0 / 3) / 3));
        QVERIFY(isNear(value("cohen_kappa"), (0.6 - 0.32) / 0.68));
        QVERIFY(linesOf(study, "confusion").contains("simulated-coder-1,Blue,cannot tell,1"));
    }

    void usesCompleteWindowsForFleissAndAllForKrippendorff() {
        CodingStudy study;
        label(study, "simulated-coder-1", "RGBRGB");
        label(study, "simulated-coder-2", "RGGR?.");
        label(study, "simulated-coder-3", "RG...B");
        QCOMPARE(findingOf(study, "fleiss_kappa,,,").at(3), "2");
        QCOMPARE(findingOf(study, "krippendorff_alpha,,,").at(3), "5");
        // Of 12 pairable labels, 5 are R, 4 G and 3 B, and 2 disagree.
        QVERIFY(isNear(valueOf(study, "krippendorff_alpha,,,"), 1 - 11.0 * 2 / (144 - 25 - 16 - 9)));
        QVERIFY(isNear(valueOf(study, "cohen_kappa,simulated-coder-1,simulated-coder-2,"), 0.6));
    }

    void explainsAKappaOfOneLabelThroughout() {
        CodingStudy study;
        label(study, "simulated-coder-1", "RRRR");
        label(study, "simulated-coder-2", "RRRR");
        const QStringList cells = findingOf(study, "cohen_kappa,simulated-coder-1,simulated-coder-2,");
        QCOMPARE(cells.mid(0, 4), QStringList({"", "", "", "4"}));
        QVERIFY(cells.at(4).contains("one label throughout"));
    }

    void keepsTheLabelsUnderAVerdict() {
        CodingStudy study;
        label(study, "simulated-coder-1", "RGB");
        label(study, "simulated-coder-2", "RGG");
        const QStringList kappa = findingOf(study, "krippendorff_alpha,,,");
        QCOMPARE(findingOf(study, "accuracy,consensus,model,").at(3), "2");
        label(study, "consensus", "..G");
        QVERIFY(isNear(valueOf(study, "accuracy,consensus,model,"), 2.0 / 3));
        QCOMPARE(valueOf(study, "accuracy,simulated-coder-1,model,"), 1.0);
        QCOMPARE(findingOf(study, "krippendorff_alpha,,,"), kappa);
    }
};

MURMR_TEST(AgreementTest)

} // namespace murmr::test

#include "agreement_test.moc"
