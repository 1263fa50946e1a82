#include "widgets/patterns/cluster_count_card.h"

#include "core/temporal/results/pattern_text.h"
#include "widgets/patterns/statistic_view.h"

#include <QComboBox>
#include <QSpinBox>

namespace murmr {
namespace {

QString verdictOn(const Patterns& patterns) {
    const PatternQuality& quality = patterns.quality;
    if (quality.isWeak) {
        return weakStructureText() + ' ' + weakStructureAdvice();
    }
    if (patterns.method == PatternMethod::Paper) {
        return ClusterCountCard::tr(
            "These patterns are relative to each pair, so they cannot compare groups. A network's training "
            "draws islands on the map, even from noise.");
    }
    const QString verdict = ClusterCountCard::tr("The study shows distinct ways of working.");
    return patterns.method == PatternMethod::Markov && isKnown(quality.stability)
               ? verdict + ' ' +
                     ClusterCountCard::tr("Two halves of its sessions give patterns that agree at %L1, where "
                                          "1 is the same and 0 is chance.")
                         .arg(quality.stability, 0, 'f', 2)
               : verdict;
}

/// In the order of the choice in the card.
enum MethodRow { DefaultMethod, PaperMethod, FastPaperMethod };

} // namespace

ClusterCountCard::ClusterCountCard(Document& document, QWidget* parent) : Card(tr("Method"), parent) {
    auto* method = new QComboBox;
    method->setAccessibleName(tr("Method"));
    method->addItems({tr("Default"), tr("The paper's"), tr("The paper's, fast")});
    method->setToolTip(tr("The default is a hidden Markov model. The paper's is a neural network, which in "
                          "its fast mode trains on a sample."));
    auto* count = new QSpinBox;
    count->setAccessibleName(tr("Number of patterns"));
    // The lowest value stands for no choice.
    count->setRange(fewestPatterns - 1, mostPatterns);
    count->setSpecialValueText(tr("Automatic"));
    count->setToolTip(count->accessibleName());
    auto* apply = new QPushButton(tr("Find them"));
    header()->addStretch();
    header()->addWidget(method);
    header()->addWidget(plainLabel(tr("Patterns"), "muted"));
    header()->addWidget(count);
    header()->addWidget(apply);

    QLabel* sound = paragraph({}, "muted");
    QLabel* weak = paragraph({}, "warning");
    auto* evidence = new StatisticView(document, "k_evidence", StatisticView::Extent::FirstChart);
    evidence->setToolTip(evidence->statistic().reading);
    body()->addWidget(sound);
    body()->addWidget(weak);
    body()->addWidget(evidence, 1);

    connect(apply, &QPushButton::clicked, this, [&document, method, count] {
        Settings settings = document.settings();
        settings.clusters = count->value() >= fewestPatterns ? std::optional(count->value()) : std::nullopt;
        settings.method = method->currentIndex() == DefaultMethod ? Method::Default : Method::Paper;
        settings.isFast = method->currentIndex() == FastPaperMethod;
        document.changeSettings(settings, tr("Choose how patterns are found"));
        document.analyse();
    });
    connect(&document, &Document::busyChanged, apply,
            [&document, apply] { apply->setEnabled(!document.isBusy()); });
    connect(&document, &Document::runChanged, this, [&document, method, count, sound, weak] {
        const MethodRow ofPaper = document.settings().isFast ? FastPaperMethod : PaperMethod;
        method->setCurrentIndex(document.settings().method == Method::Default ? DefaultMethod : ofPaper);
        count->setValue(document.settings().clusters.value_or(count->minimum()));
        const auto run = document.run();
        const bool hasPatterns = run && run->patterns && !run->patterns->clusters.empty();
        for (QLabel* label : {sound, weak}) {
            label->setVisible(hasPatterns && run->patterns->quality.isWeak == (label == weak));
            label->setText(hasPatterns ? verdictOn(*run->patterns) : QString());
        }
    });
}

} // namespace murmr
