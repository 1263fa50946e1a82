#include "widgets/sociogram/moments_card.h"

#include "core/base/text.h"
#include "widgets/common/elided_label.h"
#include "widgets/common/field_table.h"

#include <QHeaderView>
#include <QLocale>
#include <QTableView>

namespace murmr {

MomentsCard::MomentsCard(Selection& selection, QWidget* parent)
    : Card(tr("Moments"), parent), m_selection(selection), m_summary(new ElidedLabel("muted")),
      m_table(new FieldTable(
          {{tr("Time"), {}, [this](int row) { return clockText(m_moments[row].span.start); }},
           {tr("Seconds"),
            {},
            [this](int row) { return QLocale().toString(toSeconds(m_moments[row].span.length()), 'f', 2); }},
           {tr("What"), {}, [this](int row) { return m_moments[row].what; }}},
          this)),
      m_view(tableViewOf(m_table, tr("Moments behind the edge"), 2)) {
    header()->addWidget(m_summary, 1);
    body()->addWidget(m_view, 1);
    // Fixed widths, since measuring rows at each change of pair would be felt.
    for (const int column : {0, 1}) {
        m_view->horizontalHeader()->setSectionResizeMode(column, QHeaderView::Fixed);
        m_view->horizontalHeader()->resizeSection(column, fontMetrics().horizontalAdvance("00:00:00") + 10);
    }
    for (const auto signal : {&Selection::streamsChanged, &Selection::channelChanged, &Selection::pairChanged,
                              &Selection::brushChanged}) {
        connect(&selection, signal, this, &MomentsCard::listMoments);
    }
    connect(&selection, &Selection::windowChanged, this, &MomentsCard::scrollToPlayhead);
    for (const auto signal : {&QAbstractItemView::clicked, &QAbstractItemView::activated}) {
        connect(m_view, signal, this,
                [this](const QModelIndex& index) { m_selection.seek(m_moments.at(index.row()).span.start); });
    }
}

void MomentsCard::showEvent(QShowEvent* /*event*/) {
    listMoments();
}

void MomentsCard::listMoments() {
    m_table->refresh(0);
    m_moments.clear();
    m_summary->clear();
    if (const Session* streams = m_selection.streams(); streams != nullptr && isVisible()) {
        const SessionResult& session = *m_selection.session();
        m_moments = momentsOf(*streams, streams->dyads[m_selection.pairIndex()], m_selection.channel(),
                              m_selection.brush().value_or(session.structure.spans[wholeSession]),
                              m_selection.settings());
        m_summary->setText(tr("%1, %2: %3")
                               .arg(pairText(session, m_selection.pair()),
                                    channelTitle(m_selection.channel()),
                                    m_moments.empty() ? tr("none") : QLocale().toString(m_moments.size())));
        m_table->refresh(static_cast<int>(m_moments.size()));
        scrollToPlayhead();
    }
}

void MomentsCard::scrollToPlayhead() {
    // Not while the user is working through the list.
    if (!m_moments.empty() && !m_view->underMouse() && !m_view->hasFocus()) {
        const auto first =
            std::ranges::lower_bound(m_moments.begin(), m_moments.end() - 1, m_selection.windowSpan().start,
                                     {}, [](const Moment& moment) { return moment.span.start; });
        m_view->scrollTo(m_table->index(static_cast<int>(first - m_moments.begin()), 0),
                         QAbstractItemView::PositionAtTop);
    }
}

} // namespace murmr
