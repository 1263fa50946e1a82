#include "widgets/study/problems_card.h"

#include "widgets/common/theme.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QListWidget>
#include <QUrl>

namespace murmr {
namespace {

QString placeOf(const Note& note) {
    QStringList parts{note.session, note.participant, QFileInfo(note.file).fileName()};
    parts.removeAll(QString());
    const QString place = parts.join(" › ");
    return note.line > 0 ? ProblemsCard::tr("%1, line %2").arg(place, QString::number(note.line)) : place;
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
    connect(&state.document(), &Document::projectChanged, this, [this] { m_importNotes.clear(); });
    connect(&state.document(), &Document::imported, this, [this](const ImportOutcome& outcome) {
        m_importNotes = outcome.notes;
        std::erase_if(m_importNotes, [](const Note& note) { return !note.session.isEmpty(); });
        listProblems();
    });
    connect(m_list, &QListWidget::currentRowChanged, this, &ProblemsCard::choose);
    connect(m_list, &QListWidget::clicked, this, [this](const QModelIndex& index) { choose(index.row()); });
    connect(m_list, &QListWidget::doubleClicked, this, [this](const QModelIndex& index) {
        // The folder and never the file, which a project from elsewhere could make a program.
        const QString file = m_problems.at(index.row()).note.file;
        if (const QFileInfo folder(QFileInfo(file).path()); !file.isEmpty() && folder.isDir()) {
            QDesktopServices::openUrl(QUrl::fromLocalFile(folder.filePath()));
        }
    });
}

std::vector<ProblemsCard::Problem> ProblemsCard::collectProblems() const {
    std::vector<Problem> problems;
    const Document& document = m_state.document();
    for (const Note& note : document.run() ? document.run()->notes : Notes()) {
        if (note.session.isEmpty()) {
            problems.push_back({note});
        }
    }
    for (int session = 0; session < std::ssize(document.sessions()); ++session) {
        const SessionEntry& entry = document.sessions()[session];
        const SessionOverview* overview = m_state.overviewOf(entry);
        if (overview == nullptr || entry.adjustments.isExcluded) {
            continue;
        }
        const auto add = [&](Note note, bool isBlocking) {
            note.session = entry.name();
            problems.push_back({note, session, isBlocking});
        };
        if (overview->obstacle) {
            add(*overview->obstacle, true);
        }
        std::ranges::for_each(overview->notes, [&](const Note& note) { add(note, false); });
    }
    std::ranges::transform(m_importNotes, std::back_inserter(problems),
                           [](const Note& note) { return Problem{note}; });
    std::ranges::stable_sort(problems, {}, [](const Problem& problem) {
        return std::pair(!problem.isBlocking, problem.note.remedy.isEmpty());
    });
    return problems;
}

void ProblemsCard::listProblems() {
    std::vector<Problem> problems = collectProblems();
    m_summary->setText(problems.empty() ? tr("None found") : QString::number(problems.size()));
    if (problems == m_problems) {
        return;
    }
    m_problems = std::move(problems);
    const QSignalBlocker blocker(m_list);
    m_list->clear();
    const QIcon blocking = swatchIcon(theme().danger);
    const QIcon mendable = swatchIcon(theme().warning);
    const QIcon minor = swatchIcon(faded(theme().mutedText, 0.6));
    for (const Problem& problem : m_problems) {
        const QString place = placeOf(problem.note);
        const QString what = problem.isBlocking ? tr("Cannot be analysed. %1").arg(problem.note.what.text())
                                                : problem.note.what.text();
        QString text = place.isEmpty() ? what : tr("%1: %2").arg(place, what);
        text += problem.note.remedy.isEmpty() ? ' ' + tr("Nothing needs doing.")
                                              : "\n→ " + problem.note.remedy.text();
        const QIcon& icon = problem.note.remedy.isEmpty() ? minor : mendable;
        auto* item = new QListWidgetItem(problem.isBlocking ? blocking : icon, text, m_list);
        if (!problem.note.file.isEmpty()) {
            item->setToolTip(plainToolTip(tr("%1\nDouble-click to open its folder.").arg(problem.note.file)));
        }
    }
}

void ProblemsCard::choose(int row) {
    if (row >= 0) {
        const Problem problem = m_problems.at(row);
        m_state.setCurrent(problem.session.value_or(m_state.currentIndex()));
        Q_EMIT chosen(problem.note);
    }
}

} // namespace murmr
