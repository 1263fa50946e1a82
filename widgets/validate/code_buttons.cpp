#include "widgets/validate/code_buttons.h"

#include "core/coding/coding_data.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QKeyEvent>

namespace murmr {
namespace {

class CodeButton : public QPushButton {
public:
    CodeButton(const coding::Code& code, QString key)
        : m_key(std::move(key)), m_description(code.description) {
        setAccessibleName(titleOf(code));
        setAccessibleDescription(code.description);
        setToolTip(plainToolTip((titleOf(code) + '\n' + code.description).trimmed()));
        setCheckable(true);
        setFocusPolicy(Qt::NoFocus);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
    }

    QSize sizeHint() const override { return {200, 2 * fontMetrics().height() + spacing::large}; }

protected:
    /// Only a label that is on disk marks a button.
    void nextCheckState() override {}

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(isChecked() || underMouse() ? theme().accent : theme().border);
        painter.setBrush(isChecked() || isDown() ? theme().highlight : theme().surface);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);

        const double side = fontMetrics().height() + spacing::medium;
        const QRectF cap(spacing::medium, (height() - side) / 2, side, side);
        const QColor capColour = isChecked() ? theme().accent : theme().window;
        painter.setBrush(capColour);
        painter.drawRoundedRect(cap, 5, 5);
        painter.setFont(scaledFont(font(), 1, QFont::DemiBold));
        paintLine(painter, cap, m_key, inkOn(capColour), Qt::AlignHCenter);

        QRectF line = QRectF(rect()).adjusted(cap.right() + spacing::medium, spacing::small, -spacing::medium,
                                              -spacing::small);
        line.setHeight(line.height() / (m_description.isEmpty() ? 1 : 2));
        paintLine(painter, line, accessibleName(), theme().text);
        painter.setFont(font());
        paintLine(painter, line.translated(0, line.height()), m_description, theme().mutedText);
    }

private:
    QString m_key;
    QString m_description;
};

} // namespace

QString keyForCode(const coding::Code& code, std::size_t place) {
    // H and M choose the sound.
    const QString keys = "123456789ABCDEFGIJKLNOPQRSTUVWXYZ";
    return code.id == coding::cannotTell ? QString("0") : keys.mid(static_cast<qsizetype>(place), 1);
}

CodeButtons::CodeButtons(int columns, QWidget* parent) : QScrollArea(parent), m_columns(columns) {
    setAccessibleName(tr("Codes"));
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void CodeButtons::setCodes(const std::vector<coding::Code>& codes) {
    m_buttons.clear();
    m_keys.clear();
    auto* sheet = new QWidget;
    sheet->setProperty("role", "sheet");
    auto* grid = new QGridLayout(sheet);
    grid->setContentsMargins({});
    for (int place = 0; const coding::Code& code : codes) {
        const QString key = keyForCode(code, place);
        auto* button = new CodeButton(code, key);
        connect(button, &QPushButton::clicked, this, [this, id = code.id] { Q_EMIT chosen(id); });
        grid->addWidget(button, place / m_columns, place % m_columns);
        grid->setColumnStretch(place++ % m_columns, 1);
        m_buttons[code.id] = button;
        m_keys[key] = code.id;
    }
    m_keys.erase(QString());
    setWidget(sheet);
    updateGeometry();
}

void CodeButtons::mark(std::optional<coding::CodeId> code) {
    for (const auto& [id, button] : m_buttons) {
        button->setChecked(id == code);
    }
}

bool CodeButtons::followKey(const QKeyEvent& event) {
    const auto code = m_keys.find(event.text().toUpper());
    if (code == m_keys.end() ||
        event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) {
        return false;
    }
    if (!event.isAutoRepeat()) {
        Q_EMIT chosen(code->second);
    }
    return true;
}

QSize CodeButtons::sizeHint() const {
    return widget() != nullptr ? widget()->sizeHint().boundedTo({width(), 18 * fontMetrics().height()})
                               : QSize();
}

} // namespace murmr
