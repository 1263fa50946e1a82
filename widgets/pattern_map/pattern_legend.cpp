#include "widgets/pattern_map/pattern_legend.h"

#include "widgets/common/parts.h"
#include "widgets/common/theme.h"

#include <numeric>

namespace murmr {
namespace {

constexpr int mostLegendRows = 6;

/// The window nearest to the mean code of its cluster.
const PatternWindow& typicalWindow(const Patterns& patterns, int cluster) {
    std::array<double, latentSize> mean{};
    for (const PatternWindow& window : patterns.windows) {
        for (int i = 0; window.cluster == cluster && i < latentSize; ++i) {
            mean[i] += window.latent[i] / static_cast<double>(patterns.clusters[cluster].windowCount);
        }
    }
    return *std::ranges::min_element(patterns.windows, {}, [&](const PatternWindow& window) {
        return window.cluster != cluster
                   ? HUGE_VAL
                   : std::transform_reduce(mean.begin(), mean.end(), window.latent.begin(), 0.0, std::plus(),
                                           [](double a, double b) { return (a - b) * (a - b); });
    });
}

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
        connect(this, signal, this, [this](const QModelIndex& index) { goToTypical(index.row()); });
    }
}

void PatternLegend::listPatterns() {
    clear();
    if (const Run* run = m_selection.run(); run != nullptr && run->patterns) {
        const std::vector<Pattern>& patterns = run->patterns->clusters;
        const double total = std::transform_reduce(patterns.begin(), patterns.end(), 0.0, std::plus(),
                                                   std::mem_fn(&Pattern::windowCount));
        for (const Pattern& pattern : patterns) {
            const auto percent =
                QString::number(qRound(100 * static_cast<double>(pattern.windowCount) / total));
            auto* item = new QListWidgetItem(swatchIcon(patternColour(count())),
                                             tr("%1%  %2").arg(percent, pattern.name));
            item->setToolTip(plainToolTip(tr("%1\nClick to see its most typical window.").arg(pattern.name)));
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

void PatternLegend::goToTypical(int cluster) {
    const PatternWindow& window = typicalWindow(*m_selection.run()->patterns, cluster);
    m_selection.selectWindow(window.session, window.pair, window.window);
}

} // namespace murmr
