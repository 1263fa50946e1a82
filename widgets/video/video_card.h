#pragma once

#include "widgets/common/controls.h"
#include "widgets/model/playback.h"

namespace murmr {

class VideoGroup;
class VideoView;
class VoicesView;

/// What everyone saw at the playhead, with the selected pair largest.
/// Its keyboard commands are the widget's actions.
class VideoCard : public Card {
    Q_OBJECT

public:
    VideoCard(Selection& selection, Playback& playback, QWidget* parent = nullptr);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void adoptPeople();
    void addView();
    void enlarge(std::optional<int> person);
    void enlargeNext();
    void arrange();
    /// Those who are filmed: the enlarged person, the pair, and then the rest.
    std::vector<int> ranking() const;
    bool isInPair(int person) const;
    QString remarkOn(int shown) const;

    Selection& m_selection;
    Playback& m_playback;
    QWidget* m_stage;
    VoicesView* m_voices;
    QLabel* m_remark;
    VideoGroup* m_group;
    QAction* m_showAlike;
    QAction* m_enlarge;
    /// By person.
    std::vector<VideoView*> m_views;
    std::vector<int> m_filmed;
    std::optional<int> m_enlarged;
    double m_aspect = 16.0 / 9;
};

} // namespace murmr
