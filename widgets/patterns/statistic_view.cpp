#include "widgets/patterns/statistic_view.h"

#include "widgets/charts/chart_view.h"
#include "widgets/common/controls.h"
#include "widgets/common/field_table.h"

#include <QHeaderView>
#include <QLocale>
#include <QTableView>

namespace murmr {
namespace {

QString cellText(const Cell& cell) {
    const auto* number = std::get_if<double>(&cell);
    if (number == nullptr) {
        return std::get<QString>(cell);
    }
    if (!isKnown(*number)) {
        return {};
    }
    return std::abs(*number) >= 100 ? numberText(std::round(*number)) : QLocale().toString(*number, 'g', 3);
}

QTableView* resultTableView(ResultTable table, const QString& title) {
    const auto shared = std::make_shared<const ResultTable>(std::move(table));
    std::vector<FieldTable::Column> columns;
    for (const QString& name : shared->columns) {
        columns.push_back({name, {}, [shared, column = columns.size()](int row) {
                               return cellText(shared->rows[row].at(column));
                           }});
    }
    auto* model = new FieldTable(std::move(columns), nullptr);
    model->refresh(static_cast<int>(shared->rows.size()));
    QTableView* view = tableViewOf(model, title);
    model->setParent(view);
    view->setMinimumHeight(view->verticalHeader()->defaultSectionSize() *
                           (std::min(model->rowCount(), 10) + 2));
    return view;
}

} // namespace

StatisticView::StatisticView(Document& document, const QString& key, Extent extent, QWidget* parent)
    : RunView(document, parent), m_extent(extent) {
    setStatistic(key);
}

void StatisticView::setStatistic(const QString& key) {
    const std::vector<Statistic> all = allStatistics();
    m_statistic = all.at(std::ranges::find(all, key, &Statistic::key) - all.begin());
    setAccessibleName(m_statistic.title);
    invalidate();
}

void StatisticView::compute() {
    const auto& patterns = document().run()->patterns;
    if (m_statistic.subject == Statistic::Subject::Patterns && (!patterns || patterns->clusters.empty())) {
        showMessage(tr("This run has no patterns."));
    } else if (m_statistic.isSlow) {
        QVBoxLayout* sheet = newSheet();
        QPushButton* button = primaryButton(tr("Compute"));
        connect(button, &QPushButton::clicked, this, &StatisticView::start);
        sheet->addWidget(paragraph(m_statistic.reading));
        sheet->addWidget(paragraph(tr("This one trains the paper's network, and takes a while."), "muted"));
        sheet->addWidget(button, 1, Qt::AlignLeft | Qt::AlignTop);
    } else {
        start();
    }
}

void StatisticView::start() {
    request([compute = m_statistic.compute](const StatisticInput& input,
                                            const Job& job) { return compute(input, job); },
            [this](StatisticResult result) { showResult(std::move(result)); });
}

void StatisticView::showResult(StatisticResult result) {
    QVBoxLayout* sheet = newSheet();
    if (m_extent == Extent::FirstChart) {
        if (!result.charts.empty()) {
            result.charts.front().title.clear();
            sheet->addWidget(makeChartView(result.charts.front()), 1);
        }
        return;
    }
    sheet->addWidget(paragraph(m_statistic.reading));
    for (const QString& remark : std::as_const(result.remarks)) {
        sheet->addWidget(paragraph(remark, "warning"));
    }
    auto* charts = new QGridLayout;
    // Without equal stretch, a bar chart takes all the width from a heat map beside it.
    charts->setColumnStretch(0, 1);
    charts->setColumnStretch(1, 1);
    const auto count = static_cast<int>(result.charts.size());
    for (int index = 0; index < count; ++index) {
        // Two to a row; an odd one out has its row to itself.
        const bool isAlone = index + 1 == count && count % 2 == 1;
        QWidget* chart = makeChartView(result.charts[index]);
        chart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        charts->addWidget(chart, index / 2, index % 2, 1, isAlone ? 2 : 1);
    }
    sheet->addLayout(charts, 3);
    sheet->addWidget(resultTableView(std::move(result.table), m_statistic.title), 2);
}

} // namespace murmr
