#include "core/live/scene.h"

#include "core/base/text.h"
#include "core/import/limits.h"

namespace murmr::live {
namespace {

Placement placementIn(const Line& line, Time time) {
    Placement placement{time, line.vector("centre"), line.vector("size"), line.rotation("rotation")};
    if (line.has("radius")) {
        placement.halfSize.fill(2 * line.number("radius"));
    }
    if (!isKnown(placement.centre[0]) || !isKnown(placement.halfSize[0])) {
        refuseField(isKnown(placement.centre[0]) ? "size" : "centre");
    }
    for (double& side : placement.halfSize) {
        side = std::abs(side) / 2;
    }
    placement.rotation = isKnown(placement.rotation[0]) ? placement.rotation : noRotation;
    return placement;
}

/// The one that holds at that time.
auto placementAt(const std::vector<Placement>& placements, Time time) {
    return std::ranges::upper_bound(placements.begin() + 1, placements.end(), time, {}, &Placement::time) - 1;
}

} // namespace

void Scene::place(const Line& line, Time time) {
    const Placement placement = placementIn(line, time);
    const QString name = line.name("name");
    const QString id = line.has("id") ? line.name("id") : name;
    if (name.isEmpty()) {
        refuseField("name");
    }
    const std::size_t position = m_positionOfId.value(id, m_recent.size());
    if (position == m_recent.size()) {
        if (position == mostSceneObjects) {
            throw InputError({Text::tr("The session has more than the limit of %1 boxes and spheres.")
                                  .arg(mostSceneObjects),
                              Text::tr("Send only those that people work with.")});
        }
        m_positionOfId.insert(id, position);
        m_recent.push_back({name, line.has("radius") ? SceneObject::Shape::Sphere : SceneObject::Shape::Box});
        m_unsaved.push_back(m_recent.back());
    } else if (time < m_recent[position].placements.back().time) {
        return;
    }
    m_recent[position].placements.push_back(placement);
    m_unsaved[position].placements.push_back(placement);
}

std::vector<SceneObject> Scene::slice(Interval span) const {
    std::vector<SceneObject> objects;
    objects.reserve(m_recent.size());
    for (const auto& [name, shape, placements] : m_recent) {
        objects.push_back(
            {name, shape, {placementAt(placements, span.start), placementAt(placements, span.end) + 1}});
    }
    return objects;
}

void Scene::forgetBefore(Time time) {
    m_recent = slice({time, Time::max()});
}

void Scene::markSaved() {
    for (SceneObject& object : m_unsaved) {
        object.placements.clear();
    }
}

} // namespace murmr::live
