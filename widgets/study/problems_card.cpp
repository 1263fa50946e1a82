#include "widgets/study/problems_card.h"

#include "widgets/common/theme.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QListWidget>
#include <QUrl>

namespace murmr {
namespace {

QString placeOf(const Problem& problem) {
    QStringList parts{problem.session, problem.participant, QFileInfo(problem.file).fileName()};
    parts.removeAll(QString());
    const QString place = parts.join(" › ");
    return problem.line > 0 ? ProblemsCard::tr("%1, line %2").arg(place, QString::number(problem.line))
                            : place;
}

} // namespace

ProblemsCard::ProblemsCard(StudyState& state, QWidget* parent)
    : Card(tr("Problems"), parent), m_state(state), m_list(new QListWidget),
      m_summary(plainLabel({}, "muted")) {
    header()->addWidget(m_summary, 1);
    body()->addWidget(m_list, 1);
    m_list->setAccessibleName(tr("Problems"));
    m_list->setWordWrap(true);
    m_list->setIconSize({9, 9});
    m_list->setSpacing(2);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setLayoutMode(QListView::Batched);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);

    connect(&state, &StudyState::changed, this, &ProblemsCard::listProblems);
    connect(&state.document(), &Document::runChanged, this, &ProblemsCard::listProblems);
    connect(&state.document(), &Document::projectChanged, this, [this] { m_importProblems.clear(); });
    connect(&state.document(), &Document::imported, this, [this](const ImportOutcome& outcome) {
        m_importProblems = outcome.problems;
        std::erase_if(m_importProblems, [](const Problem& problem) { return !problem.session.isEmpty(); });
        listProblems();
    });
    connect(m_list, &QListWidget::currentRowChanged, this, &ProblemsCard::choose);
    connect(m_list, &QListWidget::clicked, this, [this](const QModelIndex& index) { choose(index.row()); });
    connect(m_list, &QListWidget::doubleClicked, this, [this](const QModelIndex& index) {
        // Opens the folder and never the file, which in an untrusted project could be an executable.
        const QString file = m_rows.at(index.row()).problem.file;
        if (const QFileInfo folder(QFileInfo(file).path()); !file.isEmpty() && folder.isDir()) {
            QDesktopServices::openUrl(QUrl::fromLocalFile(folder.filePath()));
        }
    });
}

std::vector<ProblemsCard::Row> ProblemsCard::collectRows() const {
    std::vector<Row> rows;
    const Document& document = m_state.document();
    for (const Problem& problem : document.run() ? document.run()->problems : Problems()) {
        if (problem.session.isEmpty()) {
            rows.push_back({problem});
        }
    }
    for (int session = 0; session < std::ssize(document.sessions()); ++session) {
        const SessionEntry& entry = document.sessions()[session];
        const SessionOverview* overview = m_state.overviewOf(entry);
        if (overview == nullptr || entry.adjustments.isExcluded) {
            continue;
        }
        const auto add = [&](Problem problem, bool isBlocking) {
            problem.session = entry.name();
            rows.push_back({problem, session, isBlocking});
        };
        if (overview->obstacle) {
            add(*overview->obstacle, true);
        }
        std::ranges::for_each(overview->problems, [&](const Problem& problem) { add(problem, false); });
    }
    std::ranges::transform(m_importProblems, std::back_inserter(rows),
                           [](const Problem& problem) { return Row{problem}; });
    std::ranges::stable_sort(rows, {}, [](const Row& entry) {
        return std::pair(!entry.isBlocking, entry.problem.remedy.isEmpty());
    });
    return rows;
}

void ProblemsCard::listProblems() {
    std::vector<Row> rows = collectRows();
    m_summary->setText(rows.empty() ? tr("None found") : QString::number(rows.size()));
    if (rows == m_rows) {
        return;
    }
    m_rows = std::move(rows);
    const QSignalBlocker blocker(m_list);
    m_list->clear();
    const QIcon blocking = swatchIcon(theme().danger);
    const QIcon mendable = swatchIcon(theme().warning);
    const QIcon minor = swatchIcon(faded(theme().mutedText, 0.6));
    for (const Row& entry : m_rows) {
        const QString place = placeOf(entry.problem);
        const QString what = entry.isBlocking ? tr("Cannot be analysed. %1").arg(entry.problem.what.text())
                                              : entry.problem.what.text();
        QString text = place.isEmpty() ? what : tr("%1: %2").arg(place, what);
        text += entry.problem.remedy.isEmpty() ? ' ' + tr("Nothing needs doing.")
                                               : "\n→ " + entry.problem.remedy.text();
        const QIcon& icon = entry.problem.remedy.isEmpty() ? minor : mendable;
        auto* item = new QListWidgetItem(entry.isBlocking ? blocking : icon, text, m_list);
        if (!entry.problem.file.isEmpty()) {
            item->setToolTip(
                plainToolTip(tr("%1\nDouble-click to open its folder.").arg(entry.problem.file)));
        }
    }
}

void ProblemsCard::choose(int row) {
    if (row >= 0) {
        const Row entry = m_rows.at(row);
        m_state.setCurrent(entry.session.value_or(m_state.currentIndex()));
        Q_EMIT chosen(entry.problem);
    }
}

} // namespace murmr
