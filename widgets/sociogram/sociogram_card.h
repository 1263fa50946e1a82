#pragma once

#include "widgets/common/controls.h"
#include "widgets/model/selection.h"

class QMenu;
class QStackedWidget;
class QTabBar;

namespace murmr {

/// The sociograms of the session and of the current window or brush: one channel large, or all side by side.
class SociogramCard : public Card {
    Q_OBJECT

public:
    SociogramCard(Document& document, Selection& selection, QWidget* parent = nullptr);

Q_SIGNALS:
    void edgeClicked();

private:
    QWidget* makeChannelPage();
    QWidget* makeSideBySidePage();
    QMenu* makeOptions(Document& document);
    void showChannel();

    Selection& m_selection;
    QTabBar* m_channels;
    QStackedWidget* m_pages;
    QLabel* m_explanation;
    QLabel* m_caveat;
    QLabel* m_legend;
};

} // namespace murmr
