#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace murmr {

/// A message above the workspace that stays until it is dismissed, and blocks nothing.
class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    /// With `offer`, a button of that text calls `accept`.
    void say(const QString& message, const QString& offer = {}, std::function<void()> accept = {});
    QString message() const;

private:
    QLabel* m_message;
    QPushButton* m_offer;
    std::function<void()> m_accept;
};

} // namespace murmr
