#include "widgets/patterns/study_map_card.h"

#include "core/statistics/tables/window_means.h"
#include "core/temporal/results/pattern_names.h"
#include "widgets/common/figure_menu.h"
#include "widgets/common/theme.h"
#include "widgets/pattern_map/pattern_map.h"

#include <QComboBox>
#include <QListWidget>
#include <QLocale>
#include <QToolButton>

#include <set>

namespace murmr {
namespace {

/// The rows of the choice; the features follow.
enum ColouringRow { ByPattern, BySession, ByCondition, ByFirstFeature };

/// The z-score that gets the strongest colour.
constexpr double fullZ = 1.2;

QColor featureColour(double z) {
    // Pushed off the background, where an average window would vanish.
    return isKnown(z)
               ? mixed(divergingColour(z / fullZ), theme().mutedText, 0.35 * std::max(0.0, 1 - std::abs(z)))
               : theme().border;
}

} // namespace

StudyMapCard::StudyMapCard(const Document& document, Selection& selection, QWidget* parent)
    : Card(tr("Map"), parent), m_document(document), m_selection(selection), m_map(new PatternMap(selection)),
      m_colourings(new QComboBox), m_keys(new QListWidget), m_marked(paragraph({}, "muted")),
      m_openMarked(new QPushButton(tr("Open the next"))) {
    auto* lasso = new QToolButton;
    lasso->setText(tr("Lasso"));
    lasso->setCheckable(true);
    lasso->setToolTip(tr("Drag around points to mark them in all views. A drag with Shift does the same."));
    m_colourings->setAccessibleName(tr("Colour by"));
    m_colourings->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    header()->addStretch();
    header()->addWidget(lasso);
    header()->addWidget(plainLabel(tr("Colour by"), "muted"));
    header()->addWidget(m_colourings);

    m_keys->setAccessibleName(tr("Colours of the map"));
    m_keys->setSelectionMode(QAbstractItemView::NoSelection);
    m_keys->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_keys->setWordWrap(true);
    m_keys->setIconSize({11, 11});
    m_keys->setFont(scaledFont(font(), 0.9));
    m_keys->setFixedWidth(170);
    auto* figure = new QWidget;
    auto* row = new QHBoxLayout(figure);
    row->setContentsMargins({});
    row->addWidget(m_map, 1);
    row->addWidget(m_keys);
    offerAsFigure(figure);
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_marked, 1);
    footer->addWidget(m_openMarked);
    body()->addWidget(figure, 1);
    body()->addLayout(footer);

    connect(lasso, &QToolButton::toggled, m_map, &PatternMap::setLassoing);
    connect(m_map, &PatternMap::doubleClicked, this, &StudyMapCard::windowChosen);
    connect(m_colourings, &QComboBox::currentIndexChanged, this, &StudyMapCard::applyColouring);
    connect(m_openMarked, &QPushButton::clicked, this, &StudyMapCard::openNextMarked);
    connect(&selection, &Selection::runChanged, this, &StudyMapCard::listColourings);
    connect(&selection, &Selection::markedChanged, this, &StudyMapCard::describeMarked);
}

void StudyMapCard::listColourings() {
    const QString chosen = m_colourings->currentText();
    m_colourings->clear();
    if (const Run* run = m_selection.run();
        run != nullptr && run->patterns && !run->patterns->clusters.empty()) {
        m_colourings->addItems({tr("Pattern"), tr("Session"), tr("Condition")});
        for (const Feature feature : run->patterns->features) {
            m_colourings->addItem(featureTitle(feature));
        }
        m_colourings->setCurrentText(chosen);
    }
}

void StudyMapCard::addKey(const QColor& colour, const QString& text) {
    m_keys->addItem(new QListWidgetItem(swatchIcon(colour), text));
}

void StudyMapCard::applyColouring() {
    m_worker.abandon();
    m_keys->clear();
    const int row = m_colourings->currentIndex();
    if (row == ByPattern) {
        for (const Pattern& pattern : m_selection.run()->patterns->clusters) {
            addKey(patternColour(m_keys->count()), patternTitle(pattern.name));
        }
        m_map->setColouring({});
    } else if (row == BySession) {
        colourByGroup([](const SessionResult& session) { return session.entry.name(); });
    } else if (row == ByCondition) {
        colourByGroup([](const SessionResult& session) { return session.entry.adjustments.condition; });
    } else if (row >= ByFirstFeature) {
        colourByFeature(row - ByFirstFeature);
    }
}

void StudyMapCard::colourByGroup(const std::function<QString(const SessionResult&)>& groupOf) {
    std::map<QString, QColor> groups;
    std::vector<QColor> bySession;
    for (const SessionResult& session : m_selection.run()->sessions) {
        const auto [group, isNew] =
            groups.emplace(groupOf(session), categoryColour(static_cast<int>(groups.size())));
        if (isNew) {
            addKey(group->second, group->first.isEmpty() ? tr("(none)") : group->first);
        }
        bySession.push_back(group->second);
    }
    m_map->setColouring([bySession](const PatternWindow& window) { return bySession[window.session]; });
}

void StudyMapCard::colourByFeature(std::size_t feature) {
    addKey(featureColour(fullZ), tr("High for the pair"));
    addKey(featureColour(0), tr("Usual"));
    addKey(featureColour(-fullZ), tr("Low for the pair"));
    const auto run = m_document.run();
    m_worker.enqueue(
        [project = m_document.project(), run, feature](const Job& job) {
            const Points means = stats::windowMeansOf({*project, *run}, job).points;
            std::vector<double> perWindow;
            for (std::size_t next = 0; const PatternWindow& window : run->patterns->windows) {
                perWindow.push_back(window.cluster != noCluster ? means[next++][feature] : unknown);
            }
            return perWindow;
        },
        [this, first = run->patterns->windows.data()](std::vector<double> means) {
            m_map->setColouring([means = std::move(means), first](const PatternWindow& window) {
                return featureColour(means[&window - first]);
            });
        });
}

void StudyMapCard::describeMarked() {
    m_openMarked->setVisible(!m_selection.marked().empty());
    if (m_selection.marked().empty()) {
        m_marked->setText(tr(
            "A point is one pair in one window. Drag to turn; double-click a point to open it in Explore."));
        return;
    }
    const Patterns& patterns = *m_selection.run()->patterns;
    std::vector<int> counts(patterns.clusters.size());
    std::set<int> sessions;
    int total = 0;
    for (const PatternWindow& window : patterns.windows) {
        if (m_selection.isMarked(window)) {
            ++counts.at(window.cluster);
            sessions.insert(window.session);
            ++total;
        }
    }
    const auto most = std::ranges::max_element(counts);
    m_marked->setText(tr("Marked windows: %1, from sessions: %2. %3% are “%4”.")
                          .arg(QLocale().toString(total), QString::number(sessions.size()),
                               QString::number(100 * *most / total),
                               patternTitle(patterns.clusters[most - counts.begin()].name)));
}

void StudyMapCard::openNextMarked() {
    const std::vector<PatternWindow>& windows = m_selection.run()->patterns->windows;
    std::size_t index =
        m_selection.patternWindow(m_selection.pairIndex(), m_selection.window()) - windows.data();
    do {
        index = (index + 1) % windows.size();
    } while (!m_selection.marked()[index]);
    m_selection.selectWindow(windows[index]);
    Q_EMIT windowChosen();
}

} // namespace murmr
