#include "widgets/patterns/cluster_count_card.h"

#include "widgets/patterns/statistic_view.h"

#include <QSpinBox>

namespace murmr {
namespace {

QString separationText(const PatternQuality& quality) {
    const QString verdict = quality.isWeak
                                ? ClusterCountCard::tr("Weak structure: the windows separate no better than "
                                                       "shuffled data, or their clusters do not last")
                                : ClusterCountCard::tr("The windows separate better than shuffled data");
    if (!isKnown(quality.silhouette + quality.nullSilhouette)) {
        return ClusterCountCard::tr("There are too few windows to tell patterns from chance.");
    }
    return ClusterCountCard::tr("%1 (silhouette %L2 against %L3).")
        .arg(verdict)
        .arg(quality.silhouette, 0, 'f', 2)
        .arg(quality.nullSilhouette, 0, 'f', 2);
}

} // namespace

ClusterCountCard::ClusterCountCard(Document& document, QWidget* parent)
    : Card(tr("How many patterns?"), parent) {
    auto* count = new QSpinBox;
    count->setAccessibleName(tr("Number of patterns"));
    // The lowest value stands for no choice.
    count->setRange(fewestPatterns - 1, mostPatterns);
    count->setSpecialValueText(tr("Automatic"));
    auto* apply = new QPushButton(tr("Find them"));
    header()->addStretch();
    header()->addWidget(count);
    header()->addWidget(apply);

    QLabel* sound = paragraph({}, "muted");
    QLabel* weak = paragraph({}, "warning");
    auto* evidence = new StatisticView(document, "k_evidence", StatisticView::Extent::FirstChart);
    evidence->setToolTip(evidence->statistic().reading);
    body()->addWidget(sound);
    body()->addWidget(weak);
    body()->addWidget(evidence, 1);

    connect(apply, &QPushButton::clicked, this, [&document, count] {
        Settings settings = document.settings();
        settings.clusters = count->value() >= fewestPatterns ? std::optional(count->value()) : std::nullopt;
        document.changeSettings(settings, tr("Choose the number of patterns"));
        document.analyse();
    });
    connect(&document, &Document::busyChanged, apply,
            [&document, apply] { apply->setEnabled(!document.isBusy()); });
    connect(&document, &Document::runChanged, this, [&document, count, sound, weak] {
        count->setValue(document.settings().clusters.value_or(count->minimum()));
        const auto run = document.run();
        const bool hasPatterns = run && run->patterns && !run->patterns->clusters.empty();
        for (QLabel* label : {sound, weak}) {
            label->setVisible(hasPatterns && run->patterns->quality.isWeak == (label == weak));
            label->setText(hasPatterns ? separationText(run->patterns->quality) : QString());
        }
    });
}

} // namespace murmr
