#pragma once

#include "widgets/model/document.h"

#include <QWidget>

#include <functional>

namespace murmr {

/// What shows until a project is open: a way in for each of the three jobs.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    /// Of the File menu.
    struct Commands {
        QAction* import = nullptr;
        QAction* open = nullptr;
        QAction* openPack = nullptr;
        QAction* debrief = nullptr;
        QAction* live = nullptr;
        QAction* demo = nullptr;
    };

    WelcomePage(const Document& document, const Commands& commands,
                const std::function<void(const QString&)>& openRecent, QWidget* parent = nullptr);
};

} // namespace murmr
