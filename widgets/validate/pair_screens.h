#pragma once

#include "core/coding/session_frame.h"
#include "widgets/video/video_group.h"

#include <QWidget>

namespace murmr {

/// Two videos side by side, and two hidden ones that preload the first frames of the next footage.
class PairScreens : public QWidget {
public:
    explicit PairScreens(QWidget* parent = nullptr);

    void prepareNext(const coding::Footage& footage);
    /// The waiting videos change places with those on show.
    void showNext();
    void follow(const Timebase& timebase) { m_pairs.at(m_shown).group.follow(timebase); }

    /// Of person 0 or 1, on show.
    const VideoView& view(int person) const { return *m_pairs.at(m_shown).views.at(person); }

    QSize minimumSizeHint() const override { return {320, 120}; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Screens {
        std::array<VideoView*, 2> views{};
        VideoGroup group;
    };

    void placeViews();

    std::array<Screens, 2> m_pairs;
    int m_shown = 0;
};

/// What a coder calls person 0 or 1.
QString pseudonymOf(int person);

} // namespace murmr
