#include "widgets/pattern_map/pattern_legend.h"

#include "core/temporal/results/pattern_names.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

namespace murmr {
namespace {

constexpr int mostLegendRows = 6;

} // namespace

PatternLegend::PatternLegend(Selection& selection, QWidget* parent)
    : QListWidget(parent), m_selection(selection) {
    setAccessibleName(tr("Patterns"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFont(scaledFont(font(), 0.92));
    setIconSize({11, 11});
    connect(&selection, &Selection::runChanged, this, &PatternLegend::listPatterns);
    connect(&selection, &Selection::pairChanged, this, &PatternLegend::markCurrent);
    connect(&selection, &Selection::windowChanged, this, &PatternLegend::markCurrent);
    for (const auto signal : {&QAbstractItemView::clicked, &QAbstractItemView::activated}) {
        connect(this, signal, this, [this](const QModelIndex& index) { goToNext(index.row()); });
    }
}

void PatternLegend::listPatterns() {
    clear();
    if (const Run* run = m_selection.run(); run != nullptr && run->patterns) {
        for (const Pattern& pattern : run->patterns->clusters) {
            const auto percent = QString::number(percentOf(run->patterns->clusters, count()));
            auto* item = new QListWidgetItem(swatchIcon(patternColour(count())),
                                             tr("%1%  %2").arg(percent, patternTitle(pattern.name)));
            item->setToolTip(
                plainToolTip(tr("%1\nClick to go to where it next begins.").arg(patternTitle(pattern.name))));
            addItem(item);
        }
    }
    setFixedHeight(std::min(count(), mostLegendRows) * std::max(sizeHintForRow(0), 0) + 2);
}

void PatternLegend::markCurrent() {
    const PatternWindow* window =
        count() > 0 ? m_selection.patternWindow(m_selection.pairIndex(), m_selection.window()) : nullptr;
    setCurrentRow(window != nullptr ? window->cluster : noCluster);
}

void PatternLegend::goToNext(int cluster) {
    // The pair's own windows come first, and then the rest of the study.
    const std::vector<PatternWindow>& all = m_selection.run()->patterns->windows;
    const auto here = static_cast<std::size_t>(
        m_selection.patternWindow(m_selection.pairIndex(), m_selection.window()) - all.data());
    for (std::size_t step = 1; step <= all.size(); ++step) {
        const std::size_t index = (here + step) % all.size();
        if (all[index].cluster == cluster && (all[index].window == 0 || all[index - 1].cluster != cluster)) {
            m_selection.selectWindow(all[index]);
            break;
        }
    }
    markCurrent();
}

} // namespace murmr
