#pragma once

#include "core/live/line.h"
#include "core/recording/recording.h"

#include <QHash>

namespace murmr::live {

/// The boxes and spheres that gaze rays can hit. Any headset may place them.
class Scene {
public:
    /// Takes an `object` line. A placement older than the object's last is passed over.
    void place(const Line& line, Time time);

    std::vector<SceneObject> slice(Interval span) const;
    void forgetBefore(Time time);

    /// Every object, with its placements since the last markSaved().
    const std::vector<SceneObject>& unsaved() const { return m_unsaved; }
    void markSaved();

private:
    QHash<QString, std::size_t> m_positionOfId;
    std::vector<SceneObject> m_recent;
    std::vector<SceneObject> m_unsaved;
};

} // namespace murmr::live
