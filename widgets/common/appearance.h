#pragma once

#include <QObject>

class QDBusVariant;

namespace murmr {

/// Dresses the application in the light or the dark theme, and follows the system's choice as it changes.
class Appearance : public QObject {
    Q_OBJECT

public:
    enum class Choice { System, Light, Dark };

    explicit Appearance(QObject* parent = nullptr);

    Choice choice() const { return m_choice; }
    /// Is remembered for the next start.
    void choose(Choice choice);

private Q_SLOTS:
    void hearPortalSetting(const QString& group, const QString& key, const QDBusVariant& value);

private:
    void askPortal();
    void apply();

    Choice m_choice;
    bool m_isSystemDark;
};

} // namespace murmr
