#include "widgets/patterns/statistics_page.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/model/file_questions.h"
#include "widgets/patterns/statistic_view.h"

#include <QListWidget>

namespace murmr {

QWidget* makeStatisticsPage(Document& document) {
    auto* list = new QListWidget;
    list->setAccessibleName(Text::tr("Statistics"));
    list->setSpacing(2);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    std::optional<Statistic::Subject> subject;
    for (const Statistic& statistic : allStatistics()) {
        if (std::exchange(subject, statistic.subject) != statistic.subject) {
            const bool isStructure = subject == Statistic::Subject::Structure;
            (new QListWidgetItem(isStructure ? Text::tr("Structure") : Text::tr("Patterns"), list))
                ->setFlags(Qt::NoItemFlags);
        }
        (new QListWidgetItem("  " + statistic.title, list))->setData(Qt::UserRole, statistic.key);
    }
    list->setCurrentRow(1);
    auto* contents = new Card(Text::tr("Statistics"));
    contents->body()->addWidget(list);

    auto* view = new StatisticView(document, list->currentItem()->data(Qt::UserRole).toString(),
                                   StatisticView::Extent::Whole);
    auto* result = new Card(view->statistic().title);
    auto* save = new QPushButton(Text::tr("Export the table…"));
    result->header()->addStretch();
    result->header()->addWidget(save);
    result->body()->addWidget(view, 1);

    QObject::connect(list, &QListWidget::currentItemChanged, view,
                     [view, result](const QListWidgetItem* item) {
                         if (item != nullptr && item->flags() != Qt::NoItemFlags) {
                             view->setStatistic(item->data(Qt::UserRole).toString());
                             result->setTitle(view->statistic().title);
                         }
                     });
    QObject::connect(save, &QPushButton::clicked, view,
                     [&document, view] { askToExportTable(document, view->statistic().key, view); });
    return splitterOf(Qt::Horizontal, {{contents, 19}, {result, 81}});
}

} // namespace murmr
