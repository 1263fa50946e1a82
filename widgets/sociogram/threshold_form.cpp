#include "widgets/sociogram/threshold_form.h"

#include "core/base/text.h"

#include <QDoubleSpinBox>
#include <QFormLayout>

namespace murmr {

QWidget* makeThresholdForm(Document& document) {
    auto* form = new QWidget;
    auto* rows = new QFormLayout(form);
    const auto addRow = [&](const QString& key, const QString& title, int decimals, double step,
                            double most) {
        auto* box = new QDoubleSpinBox;
        box->setAccessibleName(title);
        box->setDecimals(decimals);
        box->setRange(0, most);
        box->setSingleStep(step);
        box->setKeyboardTracking(false);
        rows->addRow(title, box);
        QObject::connect(&document, &Document::contentsChanged, box, [&document, box, key] {
            const QSignalBlocker blocker(box);
            box->setValue(document.settings().toJson().value(key).toString().toDouble());
        });
        QObject::connect(box, &QDoubleSpinBox::valueChanged, &document, [&document, key](double value) {
            Settings settings = document.settings();
            settings.set(key, QString::number(value, 'g', 10));
            document.changeSettings(settings, Text::tr("Change a threshold"));
        });
    };
    addRow("min_speech", Text::tr("Shortest speech (s)"), 2, 0.1, 600);
    addRow("min_gaze", Text::tr("Shortest joint gaze (s)"), 3, 0.05, 600);
    addRow("near", Text::tr("Near (m)"), 4, 0.1, 100);
    return form;
}

} // namespace murmr
