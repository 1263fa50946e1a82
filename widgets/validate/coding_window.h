#pragma once

#include "core/coding/task.h"

#include <QPointer>
#include <QStackedWidget>

class QLabel;
class QPushButton;

namespace murmr {

class CodingPage;

/// Takes the place of all the app's windows while someone codes, so that no view, menu or shortcut can reveal
/// a prediction. The way back leads over a page that warns of it. Deletes itself once it is left.
class CodingWindow : public QStackedWidget {
    Q_OBJECT

public:
    /// `farewell` says what to do with the finished work.
    CodingWindow(std::unique_ptr<coding::Task> task, QString farewell, QWidget& replaced);

    CodingPage& page() { return *m_page; }

Q_SIGNALS:
    void left();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    QWidget* makeBreakPage();
    void takeBreak();
    void resume();
    void leave();

    CodingPage* m_page;
    QString m_farewell;
    QLabel* m_headline;
    QLabel* m_details;
    QPushButton* m_resume;
    std::vector<QPointer<QWidget>> m_hidden;
};

/// Goes straight into coding if the file is a coder pack, and says whether it is. Throws InputError.
bool openIfPack(const QString& path, QWidget& replaced);

} // namespace murmr
