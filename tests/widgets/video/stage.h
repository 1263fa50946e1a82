#pragma once

#include "core/analysis/analyse.h"
#include "widgets/model/playback.h"

#include <QBoxLayout>
#include <QTemporaryDir>
#include <QTest>
#include <QWidget>

namespace murmr::test {

/// A window for a few cards, on a project of made-up recordings with windows of 4 s every 2 s.
class Stage {
public:
    Stage() {
        new QVBoxLayout(&window);
        const auto log = [](const Problem& problem) { qInfo() << problem.toString(); };
        QObject::connect(&document, &Document::failed, log);
        QObject::connect(&selection, &Selection::failed, log);
        QObject::connect(&playback, &Playback::mediaLocated, &document, &Document::relinkMedia);
    }

    QString path(const QString& relative) const { return m_folder.filePath(relative); }

    /// Stores and analyses the recordings as study/project.murmr, and opens that.
    [[nodiscard]] bool study(const std::vector<Recording>& recordings, Time duration) {
        QDir().mkpath(path("study"));
        Project project(path("study/project.murmr"), Project::IfMissing::Create);
        for (const Recording& recording : recordings) {
            project.putSession(recording, {.start = 0s, .end = duration}, {});
        }
        const Settings settings{.skip = 0s, .window = 4s, .stride = 2s};
        project.setSettings(settings);
        analyse(project, settings, AnalysisScope::Structure);
        return open(project.path());
    }

    [[nodiscard]] bool open(const QString& project) {
        document.open(project);
        return QTest::qWaitFor([this] { return !document.isBusy() && selection.streams() != nullptr; });
    }

    [[nodiscard]] bool show(std::initializer_list<QWidget*> widgets, QSize size) {
        for (QWidget* widget : widgets) {
            window.layout()->addWidget(widget);
        }
        window.setGeometry({{}, size});
        window.show();
        window.activateWindow();
        return QTest::qWaitForWindowActive(&window);
    }

    void press(Qt::Key key) const { QTest::keyClick(window.windowHandle(), key); }

    /// The visible widget of this accessible name, or null.
    template <typename Widget = QWidget>
    Widget* find(const QString& accessibleName) const {
        for (Widget* widget : window.findChildren<Widget*>()) {
            if (widget->isVisible() && widget->accessibleName() == accessibleName) {
                return widget;
            }
        }
        return nullptr;
    }

private:
    QTemporaryDir m_folder;

public:
    Document document;
    Selection selection{document};
    Playback playback{selection};
    QWidget window;
};

} // namespace murmr::test
