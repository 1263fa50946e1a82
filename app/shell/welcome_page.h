#pragma once

#include <QWidget>

namespace murmr {

/// What the window shows before a project is open: the three ways to get one.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    WelcomePage(QAction* import, QAction* open, QAction* demo,
                const std::function<void(const QString&)>& openRecent, QWidget* parent = nullptr);
};

} // namespace murmr
