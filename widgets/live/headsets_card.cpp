#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/field_table.h"
#include "widgets/common/theme.h"
#include "widgets/live/cards.h"

#include <QIdentityProxyModel>
#include <QTableView>

namespace murmr::live {
namespace {

constexpr Time noticeableLag = 3s;

QString stateText(const HeadsetStatus& headset) {
    if (headset.state == HeadsetStatus::State::Streaming && headset.lag > noticeableLag) {
        return Text::tr("%1 behind").arg(clockText(headset.lag));
    }
    return std::array{Text::tr("Streaming"), Text::tr("Sends no data"), Text::tr("Disconnected", "a headset"),
                      Text::tr("Finished")}
        .at(static_cast<int>(headset.state));
}

QString streamsText(const HeadsetStatus& headset) {
    QStringList streams{headset.hasSpeech ? Text::tr("speech") : QString(),
                        headset.hasGaze ? Text::tr("gaze") : QString(),
                        headset.hasPose ? Text::tr("pose") : QString()};
    streams.removeAll(QString());
    return streams.isEmpty() || headset.state != HeadsetStatus::State::Streaming ? "–" : streams.join(", ");
}

/// Adds each person's colour, and makes trouble stand out.
class HeadsetLooks : public QIdentityProxyModel {
public:
    HeadsetLooks(const Monitor& monitor, QObject* parent) : QIdentityProxyModel(parent), m_monitor(monitor) {}

    QVariant data(const QModelIndex& index, int role) const override {
        const auto& headsets = m_monitor.progress().status.headsets;
        if (!index.isValid() || index.row() >= std::ssize(headsets)) {
            return {};
        }
        const HeadsetStatus& headset = headsets[index.row()];
        const bool isTroubled =
            headset.state == HeadsetStatus::State::Stalled || headset.state == HeadsetStatus::State::Gone;
        if (role == Qt::DecorationRole && index.column() == 0) {
            return swatchIcon(personColour(index.row()));
        }
        if (role == Qt::ForegroundRole && isTroubled) {
            return theme().danger;
        }
        if (role == Qt::ToolTipRole && !headset.trouble.isEmpty()) {
            return plainToolTip(headset.trouble);
        }
        return QIdentityProxyModel::data(index, role);
    }

private:
    const Monitor& m_monitor;
};

std::vector<FieldTable::Column> headsetColumns(const Monitor& monitor) {
    const auto cell = [&monitor](auto text) {
        return
            [&monitor, text](int row) { return QVariant(text(monitor.progress().status.headsets.at(row))); };
    };
    return {{Text::tr("Person"), {}, cell([](const HeadsetStatus& headset) { return headset.name; })},
            {Text::tr("State"), {}, cell(stateText)},
            {Text::tr("Streams"), Text::tr("Those with data in the last seconds"), cell(streamsText)},
            {Text::tr("Clock"), Text::tr("The most that its times may be off by"),
             cell([](const HeadsetStatus& headset) {
                 return headset.clockError
                            ? Text::tr("±%L1 ms").arg(
                                  std::chrono::ceil<std::chrono::milliseconds>(*headset.clockError).count())
                            : QString("–");
             })},
            {Text::tr("Lines/s"), Text::tr("Messages per second"), cell([](const HeadsetStatus& headset) {
                 return QLocale().toString(qRound(headset.linesPerSecond));
             })}};
}

} // namespace

QWidget* makeHeadsetsCard(const Monitor& monitor) {
    auto* card = new Card(Text::tr("Headsets"));
    auto* table = new FieldTable(headsetColumns(monitor), card);
    auto* looks = new HeadsetLooks(monitor, card);
    looks->setSourceModel(table);
    QTableView* view = tableViewOf(looks, Text::tr("Headsets"), 2);
    view->setIconSize({10, 10});
    view->setSelectionMode(QAbstractItemView::NoSelection);
    QLabel* hint =
        paragraph(Text::tr("Each headset shows here as it connects. Give it the address, the port and "
                           "the token above."),
                  "muted");
    hint->setAlignment(Qt::AlignCenter);
    QLabel* trouble = paragraph({}, "warning");
    card->body()->addWidget(view, 1);
    card->body()->addWidget(hint, 1);
    card->body()->addWidget(trouble);

    QObject::connect(&monitor, &Monitor::changed, card, [=, &monitor] {
        const auto count = static_cast<int>(monitor.progress().status.headsets.size());
        table->refresh(count);
        view->setVisible(count > 0);
        hint->setVisible(count == 0);
        const QString& unsaved = monitor.progress().status.unsaved;
        trouble->setText(unsaved.isEmpty() ? monitor.trouble() : unsaved);
        trouble->setVisible(!trouble->text().isEmpty());
    });
    return card;
}

} // namespace murmr::live
