#include "widgets/pattern_map/pattern_card.h"

#include "widgets/common/figure_menu.h"
#include "widgets/common/theme.h"
#include "widgets/pattern_map/pattern_legend.h"
#include "widgets/pattern_map/pattern_map.h"

namespace murmr {

PatternCard::PatternCard(Selection& selection, QWidget* parent) : Card(tr("Patterns"), parent) {
    QLabel* hint = plainLabel(tr("Drag to turn"), "muted");
    hint->setToolTip(tr("Each point is one pair in one window, and alike windows lie close together.\n"
                        "The selected pair's points are larger."));
    QLabel* weakness = paragraph(tr("Weak structure: these patterns only cut up a continuum."), "warning");
    for (QLabel* label : {hint, weakness}) {
        label->setFont(scaledFont(font(), 0.92));
    }
    header()->addStretch();
    header()->addWidget(hint);
    body()->addWidget(weakness);
    body()->addWidget(new PatternMap(selection), 1);
    body()->addWidget(new PatternLegend(selection));
    offerAsFigure(this);

    connect(&selection, &Selection::runChanged, this, [&selection, weakness] {
        const Run* run = selection.run();
        weakness->setVisible(run != nullptr && run->patterns && !run->patterns->clusters.empty() &&
                             run->patterns->quality.isWeak);
    });
}

} // namespace murmr
