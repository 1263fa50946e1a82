#include "tests/support/runner.h"
#include "widgets/common/appearance.h"
#include "widgets/common/theme.h"

#include <QDBusConnection>
#include <QDBusVariant>

namespace murmr {

/// Stands in for the desktop's portal on the test's own bus.
class SettingsPortal : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.portal.Settings")

public Q_SLOTS:
    // NOLINTNEXTLINE(readability-identifier-naming): the portal's name.
    QDBusVariant Read(const QString& /*group*/, const QString& /*key*/) {
        return QDBusVariant(QVariant::fromValue(QDBusVariant(1U)));
    }

Q_SIGNALS:
    // NOLINTNEXTLINE(readability-identifier-naming): the portal's name.
    void SettingChanged(const QString& /*group*/, const QString& /*key*/, const QDBusVariant& /*value*/);
};

class AppearanceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void followsTheSystemUntilTheUserChooses() {
        SettingsPortal portal;
        auto bus = QDBusConnection::connectToBus(QDBusConnection::SessionBus, "portal");
        QVERIFY(bus.registerObject("/org/freedesktop/portal/desktop", &portal,
                                   QDBusConnection::ExportAllContents));
        QVERIFY(bus.registerService("org.freedesktop.portal.Desktop"));

        Appearance appearance;
        QTRY_COMPARE(&theme(), &Theme::dark());
        Q_EMIT portal.SettingChanged("org.freedesktop.appearance", "color-scheme", QDBusVariant(2U));
        QTRY_COMPARE(&theme(), &Theme::light());

        appearance.choose(Appearance::Choice::Dark);
        QCOMPARE(&theme(), &Theme::dark());
        QCOMPARE(Appearance().choice(), Appearance::Choice::Dark);
    }
};

MURMR_TEST(AppearanceTest)

} // namespace murmr

#include "appearance_test.moc"
