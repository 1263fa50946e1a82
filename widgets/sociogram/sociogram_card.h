#pragma once

#include "widgets/common/parts.h"
#include "widgets/model/selection.h"

class QTabBar;

namespace murmr {

/// The sociograms of the session and of the current window, with the choice of channel.
class SociogramCard : public Card {
    Q_OBJECT

public:
    explicit SociogramCard(Selection& selection, QWidget* parent = nullptr);

private:
    void showChannel();

    Selection& m_selection;
    QTabBar* m_channels;
    QLabel* m_explanation;
    QLabel* m_caveat;
};

} // namespace murmr
