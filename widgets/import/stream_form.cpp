#include "widgets/import/stream_form.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>

namespace murmr {

StreamForm::StreamForm(StreamProfile stream, QStringList header, QWidget* parent)
    : QWidget(parent), m_stream(std::move(stream)), m_header(std::move(header)), m_roles(new QGridLayout),
      m_isHeadRelative(new QCheckBox(tr("Rays turn with the head"))) {
    auto* kind = new QComboBox;
    kind->setAccessibleName(tr("Kind of stream"));
    for (int value = 0; value <= static_cast<int>(StreamKind::Labelled); ++value) {
        kind->addItem(displayName(static_cast<StreamKind>(value)).text());
    }
    kind->setCurrentIndex(static_cast<int>(m_stream.kind));
    connect(kind, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_stream.kind = static_cast<StreamKind>(index);
        listRoles();
        Q_EMIT changed();
    });

    auto* top = new QHBoxLayout;
    //: Before the choice of what a table holds, such as gaze.
    top->addWidget(plainLabel(tr("Holds"), "muted"));
    top->addWidget(kind);
    const auto addTextField = [&](const QString& title, const QString& text, const QString& placeholder,
                                  auto store) {
        auto* editor = new QLineEdit(text);
        editor->setAccessibleName(title);
        editor->setPlaceholderText(placeholder);
        connect(editor, &QLineEdit::textEdited, this, [this, store](const QString& typed) {
            store(typed.trimmed());
            Q_EMIT changed();
        });
        top->addWidget(plainLabel(title, "muted"));
        top->addWidget(editor, 1);
    };
    //: Before the choice of whose data a table holds.
    addTextField(tr("Of"), m_stream.person, tr("the folder's person"),
                 [this](const QString& name) { m_stream.person = name; });
    addTextField(tr("Valid if"), m_stream.validValues.join(", "), tr("true, yes or 1"),
                 [this](const QString& values) { m_stream.validValues = splitList(values); });
    top->addWidget(m_isHeadRelative);
    m_isHeadRelative->setChecked(m_stream.isHeadRelative);
    connect(m_isHeadRelative, &QCheckBox::toggled, this, &StreamForm::changed);

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addLayout(m_roles);
    layout->addStretch();
    listRoles();
}

StreamProfile StreamForm::stream() const {
    StreamProfile chosen = m_stream;
    const std::vector<ColumnRole> roles = rolesOf(chosen.kind);
    std::erase_if(chosen.columns,
                  [&](const auto& column) { return std::ranges::count(roles, column.first) == 0; });
    chosen.isHeadRelative = chosen.kind == StreamKind::Rays && m_isHeadRelative->isChecked();
    return chosen;
}

void StreamForm::listRoles() {
    while (const auto item = std::unique_ptr<QLayoutItem>(m_roles->takeAt(0))) {
        delete item->widget();
    }
    m_isHeadRelative->setVisible(m_stream.kind == StreamKind::Rays);
    constexpr int cellsPerRow = 8;
    // Each vector gets a row of its own.
    constexpr std::array rowStarts{ColumnRole::PositionX, ColumnRole::QuaternionX, ColumnRole::EulerX,
                                   ColumnRole::OriginX,   ColumnRole::DirectionX,  ColumnRole::Yaw,
                                   ColumnRole::SizeX,     ColumnRole::HalfSizeX,   ColumnRole::MinX,
                                   ColumnRole::MaxX,      ColumnRole::Person};
    int cell = 0;
    for (const ColumnRole role : rolesOf(m_stream.kind)) {
        auto* column = new QComboBox;
        column->setAccessibleName(displayName(role));
        column->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        column->setMinimumContentsLength(8);
        column->addItems(QStringList{"–"} + m_header);
        if (m_stream.columns.contains(role)) {
            column->setCurrentIndex(static_cast<int>(m_header.indexOf(m_stream.columns[role].value(0)) + 1));
        }
        connect(column, &QComboBox::currentIndexChanged, this, [this, role](int index) {
            m_stream.columns.erase(role);
            if (index > 0) {
                m_stream.columns[role] = QStringList{m_header[index - 1]};
            }
            Q_EMIT changed();
        });
        if (std::ranges::count(rowStarts, role) > 0) {
            cell = (cell + cellsPerRow - 1) / cellsPerRow * cellsPerRow;
        }
        m_roles->addWidget(plainLabel(displayName(role), "muted"), cell / cellsPerRow, cell % cellsPerRow,
                           Qt::AlignRight);
        m_roles->addWidget(column, cell / cellsPerRow, cell % cellsPerRow + 1);
        m_roles->setColumnStretch(cell % cellsPerRow + 1, 1);
        cell += 2;
    }
}

} // namespace murmr
