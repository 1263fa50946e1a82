#include "app/shell/banner.h"

#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

namespace murmr {

Banner::Banner(QWidget* parent) : QFrame(parent), m_message(paragraph()), m_offer(primaryButton({})) {
    setProperty("role", "banner");
    m_message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* dismiss = new QPushButton(tr("Dismiss"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(spacing::large, spacing::small, spacing::small, spacing::small);
    layout->addWidget(m_message, 1);
    layout->addWidget(m_offer);
    layout->addWidget(dismiss);
    connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);
    connect(m_offer, &QPushButton::clicked, this, [this] {
        hide();
        std::exchange(m_accept, {})();
    });
    hide();
}

void Banner::say(const QString& message, const QString& offer, std::function<void()> accept) {
    // The Study workspace has the rest of a long list.
    constexpr int mostLines = 5;
    m_message->setText(message.section('\n', 0, mostLines - 1) +
                       (message.count('\n') >= mostLines ? " …" : ""));
    m_offer->setText(offer);
    m_offer->setVisible(!offer.isEmpty());
    m_accept = std::move(accept);
    show();
}

QString Banner::message() const {
    return m_message->text();
}

} // namespace murmr
