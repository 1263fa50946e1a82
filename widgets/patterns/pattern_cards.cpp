#include "widgets/patterns/pattern_cards.h"

#include "core/temporal/pattern_names.h"
#include "widgets/common/parts.h"
#include "widgets/common/theme.h"
#include "widgets/model/selection.h"

#include <QLineEdit>

namespace murmr {
namespace {

void showName(QLineEdit& editor, const Run& run, int cluster) {
    editor.setText(patternTitle(run.patterns->clusters.at(cluster).name));
    editor.setCursorPosition(0);
}

} // namespace

bool PatternCards::isOfCurrentRun() const {
    return document().run() && m_shown == std::pair(document().path(), document().run()->id);
}

void PatternCards::followRun() {
    const QList<QLineEdit*> names =
        widget() != nullptr ? widget()->findChildren<QLineEdit*>() : QList<QLineEdit*>();
    if (names.isEmpty() || !isOfCurrentRun()) {
        invalidate();
        return;
    }
    // The cards stay, so that the user can go from one name to the next.
    for (int cluster = 0; QLineEdit * name : names) {
        if (!name->isModified()) {
            showName(*name, *document().run(), cluster);
        }
        ++cluster;
    }
}

void PatternCards::compute() {
    m_shown = {document().path(), document().run()->id};
    request([](const StatisticInput& input, const Job& job) { return summarisePatterns(input, 3, job); },
            [this](const std::vector<PatternSummary>& summaries) {
                if (summaries.empty()) {
                    showMessage(tr("This run has no patterns."));
                    return;
                }
                QVBoxLayout* sheet = newSheet();
                for (int cluster = 0; const PatternSummary& summary : summaries) {
                    sheet->addWidget(makeCard(cluster++, summary));
                }
                sheet->addStretch();
            });
}

QWidget* PatternCards::makeCard(int cluster, const PatternSummary& summary) {
    const Run& run = *document().run();
    const Pattern& pattern = run.patterns->clusters[cluster];
    auto* name = new QLineEdit;
    showName(*name, run, cluster);
    name->setProperty("role", "heading");
    name->setAccessibleName(tr("Name of pattern %1").arg(cluster));
    name->setToolTip(
        tr("Type a name of your own; it follows the pattern into later runs. Empty returns to the first."));
    connect(name, &QLineEdit::editingFinished, this, [=, this] {
        if (name->isModified() && isOfCurrentRun()) {
            const QString typed = name->text().simplified();
            showName(*name, *document().run(), cluster);
            if (typed != name->text()) {
                document().namePattern(cluster, typed);
            }
        }
    });
    auto* top = new QHBoxLayout;
    top->addWidget(name, 1);
    top->addWidget(plainLabel(
        tr("%1% · %L2 windows").arg(percentOf(*run.patterns, cluster)).arg(pattern.windowCount), "muted"));

    auto* typical = new QHBoxLayout;
    for (const std::size_t index : summary.typicalWindows) {
        const PatternWindow window = run.patterns->windows[index];
        const QString place = windowText(run, window);
        auto* link = linkButton(place);
        link->setFont(scaledFont(font(), 0.88));
        link->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        link->setToolTip(plainToolTip(tr("A typical window: %1\nClick to open it in Explore.").arg(place)));
        connect(link, &QPushButton::clicked, this, [this, window] { Q_EMIT windowChosen(window); });
        typical->addWidget(link, 1);
    }

    auto* strip = new QWidget;
    strip->setFixedWidth(5);
    strip->setStyleSheet(QString("background: %1; border-radius: 2px").arg(patternColour(cluster).name()));
    auto* layout = new QVBoxLayout;
    auto* card = new QWidget;
    auto* row = new QHBoxLayout(card);
    row->setContentsMargins({});
    row->addWidget(strip);
    row->addLayout(layout, 1);
    layout->setSpacing(1);
    layout->addLayout(top);
    layout->addWidget(paragraph(summary.rule));
    layout->addLayout(typical);
    return card;
}

} // namespace murmr
