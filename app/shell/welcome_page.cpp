#include "app/shell/welcome_page.h"

#include "app/shell/recent_projects.h"
#include "widgets/common/parts.h"
#include "widgets/common/theme.h"

#include <QAction>
#include <QDir>

namespace murmr {

WelcomePage::WelcomePage(QAction* import, QAction* open, QAction* demo,
                         const std::function<void(const QString&)>& openRecent, QWidget* parent)
    : QWidget(parent) {
    QLabel* logo = plainLabel();
    logo->setPixmap(QIcon(":/style/murmr.svg").pixmap(72));
    QLabel* layoutExample = plainLabel(tr("study /\n"
                                          "    group-1 /\n"
                                          "        A /   speech, gaze, pose, sound, video\n"
                                          "        B /   any of them may be missing"),
                                       "muted");

    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    for (const auto& [button, action] : {std::pair(primaryButton(tr("Choose a folder…")), import),
                                         {new QPushButton(tr("Open a project…")), open},
                                         {new QPushButton(tr("Try a simulated study")), demo}}) {
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        buttons->addWidget(button);
    }
    buttons->addStretch();

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(spacing::large);
    layout->addStretch(2);
    for (QLabel* label :
         {logo, plainLabel(tr("Drop a folder of recordings here"), "title"),
          plainLabel(tr("MURMR shows who worked with whom, when, and what that looked like.")),
          layoutExample}) {
        layout->addWidget(label, 0, Qt::AlignHCenter);
    }
    layout->addSpacing(spacing::large);
    layout->addLayout(buttons);
    for (const QString& path : recentProjects().mid(0, 4)) {
        auto* link = new QPushButton(QFileInfo(path).fileName().replace('&', "&&"));
        link->setProperty("role", "link");
        link->setToolTip(plainToolTip(QDir::toNativeSeparators(path)));
        connect(link, &QPushButton::clicked, this, [openRecent, path] { openRecent(path); });
        layout->addWidget(link, 0, Qt::AlignHCenter);
    }
    layout->addStretch(3);
}

} // namespace murmr
