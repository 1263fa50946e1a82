#include "widgets/common/appearance.h"

#include "widgets/common/theme.h"

#include <QApplication>
#include <QDBusConnection>
#include <QDBusPendingReply>
#include <QDBusVariant>
#include <QFile>
#include <QPalette>
#include <QSettings>
#include <QStyleHints>

namespace murmr {
namespace {

// Before Qt 6.5, only the desktop portal knows the theme that GNOME and others prefer.
constexpr const char* portalService = "org.freedesktop.portal.Desktop";
constexpr const char* portalPath = "/org/freedesktop/portal/desktop";
constexpr const char* portalInterface = "org.freedesktop.portal.Settings";
constexpr const char* schemeGroup = "org.freedesktop.appearance";
constexpr const char* schemeKey = "color-scheme";
constexpr uint prefersDark = 1;

QPalette paletteOf(const Theme& colours) {
    QPalette palette(colours.surface, colours.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, faded(colours.mutedText, 0.7));
    }
    palette.setColor(QPalette::Base, colours.surface);
    palette.setColor(QPalette::AlternateBase, colours.window);
    palette.setColor(QPalette::ToolTipBase, colours.surface);
    palette.setColor(QPalette::PlaceholderText, colours.mutedText);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, inkOn(colours.accent));
    palette.setColor(QPalette::Link, colours.accent);
    return palette;
}

QString styleSheetOf(const Theme& colours) {
    QFile file(":/style/murmr.qss");
    file.open(QIODevice::ReadOnly);
    QString sheet = QString::fromUtf8(file.readAll());
    for (const auto& [token, colour] : {std::pair{"@window", colours.window},
                                        {"@surface", colours.surface},
                                        {"@border", colours.border},
                                        {"@text", colours.text},
                                        {"@mutedText", colours.mutedText},
                                        {"@accent", colours.accent},
                                        {"@onAccent", inkOn(colours.accent)},
                                        {"@highlight", colours.highlight},
                                        {"@warningSurface", colours.warningSurface},
                                        {"@warning", colours.warning}}) {
        sheet.replace(token, colour.name());
    }
    return sheet;
}

} // namespace

Appearance::Appearance(QObject* parent)
    : QObject(parent), m_choice(static_cast<Choice>(QSettings().value("theme").toInt())),
      m_isSystemDark(&theme() == &Theme::dark() ||
                     qEnvironmentVariable("GTK_THEME").contains("dark", Qt::CaseInsensitive)) {
    QApplication::setStyle("Fusion");
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this,
            [this](Qt::ColorScheme scheme) {
                m_isSystemDark = scheme == Qt::ColorScheme::Dark;
                apply();
            });
#endif
    apply();
    askPortal();
}

void Appearance::choose(Choice choice) {
    m_choice = choice;
    QSettings().setValue("theme", static_cast<int>(choice));
    apply();
}

void Appearance::askPortal() {
    // The connection below finds the type by its name.
    qRegisterMetaType<QDBusVariant>();
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect(portalService, portalPath, portalInterface, "SettingChanged", this,
                SLOT(hearPortalSetting(QString, QString, QDBusVariant)));
    auto question = QDBusMessage::createMethodCall(portalService, portalPath, portalInterface, "Read");
    question << schemeGroup << schemeKey;
    auto* call = new QDBusPendingCallWatcher(bus.asyncCall(question), this);
    connect(call, &QDBusPendingCallWatcher::finished, this, [this, call] {
        if (const QDBusPendingReply<QDBusVariant> reply = *call; reply.isValid()) {
            // Read wraps its answer in two variants.
            hearPortalSetting(schemeGroup, schemeKey, reply.value().variant().value<QDBusVariant>());
        }
    });
}

void Appearance::hearPortalSetting(const QString& group, const QString& key, const QDBusVariant& value) {
    if (group == schemeGroup && key == schemeKey) {
        m_isSystemDark = value.variant().toUInt() == prefersDark;
        apply();
    }
}

void Appearance::apply() {
    const bool isDark = m_choice == Choice::Dark || (m_choice == Choice::System && m_isSystemDark);
    const Theme& colours = isDark ? Theme::dark() : Theme::light();
    QApplication::setPalette(paletteOf(colours));
    qApp->setStyleSheet(styleSheetOf(colours));
}

} // namespace murmr
