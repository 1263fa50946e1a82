#include "widgets/patterns/pattern_cards.h"

#include "core/temporal/results/pattern_names.h"
#include "widgets/common/controls.h"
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
    const auto findExamples = [level = m_level](const StatisticInput& input, const Job& job) {
        std::vector<Indices> examples(input.run.patterns ? patternsAt(level, *input.run.patterns).size() : 0);
        for (int cluster = 0; Indices & own : examples) {
            job.checkpoint();
            own = examplesOf(input.run, level, cluster++, 3);
        }
        return examples;
    };
    request(findExamples, [this](const std::vector<Indices>& examples) {
        if (examples.empty()) {
            showMessage(m_level == PatternLevel::Pairs
                            ? tr("This run has no patterns.")
                            : tr("This run has no phases. Analyse the study again to find them."));
            return;
        }
        QVBoxLayout* sheet = newSheet();
        for (int cluster = 0; const Indices& own : examples) {
            sheet->addWidget(makeCard(cluster++, own));
        }
        sheet->addStretch();
    });
}

QWidget* PatternCards::makeNameEditor(int cluster) {
    auto* name = new QLineEdit;
    showName(*name, *document().run(), cluster);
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
    return name;
}

QWidget* PatternCards::makeCard(int cluster, const Indices& examples) {
    const Run& run = *document().run();
    const std::vector<Pattern>& all = patternsAt(m_level, *run.patterns);
    const Pattern& pattern = all[cluster];
    const bool isOfPairs = m_level == PatternLevel::Pairs;
    auto* top = new QHBoxLayout;
    top->addWidget(isOfPairs ? makeNameEditor(cluster) : paragraph(patternTitle(pattern.name), "heading"), 1);
    top->addWidget(
        plainLabel(tr("%1% · %L2 windows").arg(percentOf(all, cluster)).arg(pattern.windowCount), "muted"));

    auto* typical = new QHBoxLayout;
    for (const std::size_t index : examples) {
        const PatternWindow window = run.patterns->windows[index];
        const SessionResult& session = run.sessions[window.session];
        const QString place = isOfPairs
                                  ? windowText(run, window)
                                  : tr("%1, %2").arg(session.entry.name(),
                                                     spanText(session.structure.windows()[window.window]));
        auto* link = linkButton("▸ " + place);
        link->setFont(scaledFont(font(), 0.88));
        link->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        link->setToolTip(plainToolTip(tr("A typical window: %1\nClick to play it.").arg(place)));
        connect(link, &QPushButton::clicked, this, [this, window] { Q_EMIT windowChosen(window); });
        typical->addWidget(link, 1);
    }

    auto* strip = new QWidget;
    strip->setFixedWidth(5);
    strip->setStyleSheet(QString("background: %1; border-radius: 2px")
                             .arg((isOfPairs ? patternColour(cluster) : phaseColour(cluster)).name()));
    auto* layout = new QVBoxLayout;
    auto* card = new QWidget;
    auto* row = new QHBoxLayout(card);
    row->setContentsMargins({});
    row->addWidget(strip);
    row->addLayout(layout, 1);
    layout->setSpacing(1);
    layout->addLayout(top);
    if (const QString behaviour = behaviourText(pattern, m_level); !behaviour.isEmpty()) {
        layout->addWidget(paragraph(behaviour));
    }
    layout->addWidget(paragraph(episodesText(*run.patterns, m_level, cluster), "muted"));
    layout->addLayout(typical);
    return card;
}

} // namespace murmr
