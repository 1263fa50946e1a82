#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/live/cards.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QShortcut>

namespace murmr::live {
namespace {

QString headlineOf(const Monitor& monitor) {
    const SessionStatus& status = monitor.progress().status;
    switch (monitor.phase()) {
    case Monitor::Phase::Listening:
        return status.session.isEmpty() ? Text::tr("Waiting for headsets…")
                                        : Text::tr("● %1  %2").arg(clockText(status.now), status.session);
    case Monitor::Phase::Saving:
        return Text::tr("Saving…");
    case Monitor::Phase::Loading:
    case Monitor::Phase::Analysing:
        return Text::tr("Saved. Preparing the report…");
    default:
        return Text::tr("Starting…");
    }
}

QStringList connectionDetailsOf(const Monitor& monitor) {
    const Endpoint& endpoint = monitor.endpoint();
    QStringList details{Text::tr("Address %1").arg(endpoint.reachableAt.join(", ")),
                        Text::tr("Port %1").arg(endpoint.port),
                        Text::tr("Token %1").arg(monitor.setup().token)};
    if (!endpoint.fingerprint.isEmpty()) {
        details << Text::tr("Fingerprint %1").arg(endpoint.fingerprint);
    }
    return details;
}

} // namespace

QWidget* makeControlCard(Monitor& monitor) {
    auto* card = new Card({});
    QLabel* rehearsal = plainLabel(Text::tr("Rehearsal: nothing is kept"), "badge");
    QLabel* details = paragraph({}, "muted");
    details->setTextInteractionFlags(Qt::TextSelectableByMouse);
    details->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QPushButton* copy = linkButton(Text::tr("Copy"));
    auto* mark = new QPushButton(Text::tr("Mark this moment (M)"));
    QPushButton* stop = primaryButton({});
    card->header()->setSpacing(spacing::large);
    for (QWidget* part : std::initializer_list<QWidget*>{rehearsal, details, copy, mark, stop}) {
        card->header()->addWidget(part, part == details ? 1 : 0, Qt::AlignVCenter);
    }

    // It works wherever the focus is, for as long as the card is shown.
    auto* key = new QShortcut(Qt::Key_M, card, &monitor, &Monitor::mark);
    key->setAutoRepeat(false);
    QObject::connect(mark, &QPushButton::clicked, &monitor, &Monitor::mark);
    QObject::connect(stop, &QPushButton::clicked, &monitor, &Monitor::stop);
    QObject::connect(copy, &QPushButton::clicked, card, [&monitor] {
        QGuiApplication::clipboard()->setText(connectionDetailsOf(monitor).join('\n'));
    });
    QObject::connect(&monitor, &Monitor::changed, card, [=, &monitor] {
        const bool isListening = monitor.phase() == Monitor::Phase::Listening;
        const bool takesHeadsets = isListening && !monitor.isRehearsal();
        const bool hasReport = !monitor.isRehearsal() && !monitor.progress().status.session.isEmpty();
        card->setTitle(card->fontMetrics().elidedText(headlineOf(monitor), Qt::ElideRight, 360));
        rehearsal->setVisible(monitor.isRehearsal());
        details->setText(takesHeadsets ? connectionDetailsOf(monitor).join("  ·  ") : QString());
        copy->setVisible(takesHeadsets);
        mark->setEnabled(monitor.canMark());
        stop->setText(hasReport ? Text::tr("Stop and open the report") : Text::tr("Stop"));
        stop->setEnabled(isListening || monitor.phase() == Monitor::Phase::Starting);
    });
    return card;
}

} // namespace murmr::live
