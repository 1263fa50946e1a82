#include "widgets/validate/window_list.h"

#include "widgets/common/field_table.h"

#include <QTableView>

namespace murmr {

WindowList::WindowList(const CodingModel& model, const QString& name, WindowOpener open)
    : Card(name), m_model(model), m_open(std::move(open)),
      m_table(new FieldTable({{tr("Window"), {}, [this](int row) { return m_rows[row].window; }},
                              {tr("Labels"), {}, [this](int row) { return m_rows[row].labels; }},
                              {tr("Verdict"), {}, [this](int row) { return m_rows[row].verdict; }}},
                             this)),
      m_view(tableViewOf(m_table, name, 1)), m_button(new QPushButton(tr("Open in Explore"))),
      m_hint(paragraph({}, "muted")) {
    m_hint->setAlignment(Qt::AlignCenter);
    header()->addStretch();
    header()->addWidget(m_button);
    body()->addWidget(m_view, 1);
    body()->addWidget(m_hint, 1);
    setFocusProxy(m_view);
    connect(m_button, &QPushButton::clicked, this, &WindowList::openInExplore);
    connect(m_view, &QTableView::activated, this, &WindowList::openInExplore);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &WindowList::currentChanged);
}

void WindowList::setWindows(std::vector<coding::WindowId> windows, const QString& hint) {
    const coding::CodingData& codingData = m_model.codingData();
    const auto kept = std::ranges::find(windows, current());
    const int row = kept != windows.end() ? static_cast<int>(kept - windows.begin()) : 0;
    m_windows = std::move(windows);
    m_rows.clear();
    for (const coding::WindowId window : m_windows) {
        const coding::Answer* verdict = codingData.answerOf(coding::consensus, window);
        m_rows.push_back({describe(codingData.locationOf(window)), labelsOn(codingData, window).join("  ·  "),
                          verdict != nullptr ? titleOf(codingData.code(verdict->code)) : QString()});
    }
    m_table->refresh(static_cast<int>(m_rows.size()));
    m_view->setCurrentIndex(m_table->index(row, 0));
    m_hint->setText(hint);
    m_hint->setVisible(m_windows.empty());
    m_view->setVisible(!m_windows.empty());
    m_button->setEnabled(!m_windows.empty());
}

std::optional<coding::WindowId> WindowList::current() const {
    const int row = m_view->currentIndex().row();
    return row >= 0 && row < std::ssize(m_windows) ? std::optional(m_windows[row]) : std::nullopt;
}

void WindowList::step() {
    m_view->setCurrentIndex(
        m_table->index(std::min(m_view->currentIndex().row() + 1, m_table->rowCount() - 1), 0));
}

void WindowList::openInExplore() {
    if (const auto first = current()) {
        std::vector<coding::WindowId> windows = m_windows;
        std::iter_swap(windows.begin(), std::ranges::find(windows, *first));
        m_open(windows);
    }
}

QStringList labelsOn(const coding::CodingData& codingData, coding::WindowId window) {
    QStringList labels;
    for (const QString& coder : codingData.coders()) {
        if (const coding::Answer* answer = codingData.answerOf(coder, window)) {
            const QString label = QString("%1: %2").arg(coder, titleOf(codingData.code(answer->code)));
            labels << (answer->comment.isEmpty() ? label
                                                 : WindowList::tr("%1 (“%2”)").arg(label, answer->comment));
        }
    }
    return labels;
}

} // namespace murmr
