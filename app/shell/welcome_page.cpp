#include "app/shell/welcome_page.h"

#include "app/shell/recent_projects.h"
#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QAction>
#include <QDir>

namespace murmr {
namespace {

QPushButton* triggering(QAction* command, QPushButton* button) {
    QObject::connect(button, &QPushButton::clicked, command, &QAction::trigger);
    return button;
}

Card* jobCard(const QString& title, const QString& explanation, const QList<QPushButton*>& buttons) {
    auto* card = new Card(title);
    card->setFixedWidth(20 * card->fontMetrics().height());
    card->body()->setSpacing(spacing::medium);
    card->body()->addWidget(paragraph(explanation, "muted"));
    card->body()->addStretch();
    for (QPushButton* button : buttons) {
        card->body()->addWidget(button);
    }
    card->body()->addSpacing(spacing::small);
    return card;
}

QLayout* jobCards(const WelcomePage::Commands& commands) {
    auto* row = new QHBoxLayout;
    row->addStretch();
    row->addWidget(jobCard(
        WelcomePage::tr("Explore a study"),
        WelcomePage::tr("A folder for each session, and in it one for each person, with any of speech, gaze, "
                        "pose, sound and video."),
        {triggering(commands.import, primaryButton(WelcomePage::tr("Choose a folder…"))),
         triggering(commands.open, new QPushButton(WelcomePage::tr("Open a project…")))}));
    row->addWidget(
        jobCard(WelcomePage::tr("Label video"),
                WelcomePage::tr("Were you sent a coder pack? Watch its clips, and press a key for each."),
                {triggering(commands.openPack, new QPushButton(WelcomePage::tr("Open a coder pack…")))}));
    row->addWidget(
        jobCard(WelcomePage::tr("Debrief a group"),
                WelcomePage::tr("Turn the folder of one session into a report to talk over."),
                {triggering(commands.debrief, new QPushButton(WelcomePage::tr("Choose a session…"))),
                 triggering(commands.live, new QPushButton(WelcomePage::tr("Watch one live")))}));
    row->addStretch();
    return row;
}

} // namespace

WelcomePage::WelcomePage(const Document& document, const Commands& commands,
                         const std::function<void(const QString&)>& openRecent, QWidget* parent)
    : QWidget(parent) {
    QLabel* logo = plainLabel();
    logo->setPixmap(QIcon(":/style/murmr.svg").pixmap(72));

    const QString invitation = tr("Drop a folder of recordings here");
    QLabel* title = plainLabel(invitation, "title");
    connect(&document, &Document::progressed, title,
            [title](Stage stage) { title->setText(tr("%1…").arg(stageTitle(stage))); });
    connect(&document, &Document::busyChanged, title, [=, this, &document] {
        for (QPushButton* button : findChildren<QPushButton*>()) {
            button->setEnabled(!document.isBusy());
        }
        title->setText(invitation);
    });

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(spacing::large);
    layout->addStretch(2);
    for (QLabel* label :
         {logo, title,
          plainLabel(tr("MURMR shows who worked with whom, when, and what that looked like."))}) {
        layout->addWidget(label, 0, Qt::AlignHCenter);
    }
    layout->addSpacing(spacing::large);
    layout->addLayout(jobCards(commands));
    layout->addWidget(triggering(commands.demo, linkButton(tr("Try a simulated study"))), 0,
                      Qt::AlignHCenter);

    auto* recent = new QHBoxLayout;
    recent->setSpacing(2 * spacing::large);
    recent->addStretch();
    for (const QString& path : recentProjects().mid(0, 4)) {
        QPushButton* link =
            linkButton(fontMetrics().elidedText(QFileInfo(path).fileName(), Qt::ElideMiddle, 220));
        link->setToolTip(plainToolTip(QDir::toNativeSeparators(path)));
        connect(link, &QPushButton::clicked, this, [openRecent, path] { openRecent(path); });
        recent->addWidget(link);
    }
    if (recent->count() > 1) {
        recent->insertWidget(1, plainLabel(tr("Recent projects"), "muted"));
    }
    recent->addStretch();
    layout->addLayout(recent);
    layout->addStretch(3);
}

} // namespace murmr
