#pragma once

#include "widgets/common/parts.h"
#include "widgets/model/selection.h"

namespace murmr {

class VideoView;

/// What the two people of the selected pair saw at the playhead.
class VideoCard : public Card {
    Q_OBJECT

public:
    explicit VideoCard(Selection& selection, QWidget* parent = nullptr);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showPair();

    Selection& m_selection;
    QBoxLayout* m_arrangement;
    std::array<VideoView*, 2> m_views;
};

} // namespace murmr
