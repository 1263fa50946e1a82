#include "core/demo/room.h"

#include <algorithm>
#include <array>

namespace murmr::demo {
namespace {

float bearingDegrees(int place, int places) {
    return 360.0F * (static_cast<float>(place) + 0.5F) / static_cast<float>(places);
}

} // namespace

Room::Room(int groupSize)
    : people(groupSize), widening(0.06F * static_cast<float>(std::max(groupSize - 4, 0))),
      halfWidth(4.2F + widening) {
    const std::array<std::pair<const char*, QRgb>, tableObjects> objects{{{"Red cube", 0xe4572e},
                                                                          {"Blue ball", 0x2e86de},
                                                                          {"Yellow cube", 0xf6c431},
                                                                          {"Green ball", 0x35b27a},
                                                                          {"Purple cube", 0x9163cb},
                                                                          {"Orange ball", 0xf5902b}}};
    constexpr float half = 0.055F;
    for (int index = 0; const auto& [name, colour] : objects) {
        const bool isCube = index % 2 == 0;
        const float bearing = bearingDegrees(index++, tableObjects);
        props.push_back({name,
                         isCube ? Prop::Kind::Cube : Prop::Kind::Ball,
                         turnedBy(bearing) * QVector3D(0, tableHeight + half, isCube ? 0.2F : 0.28F),
                         {half, half, half},
                         bearing * 1.3F,
                         QColor(colour)});
    }
    props.push_back(
        {"Board", Prop::Kind::Board, {0, 1.65F, halfWidth - 0.05F}, {1.4F, 0.75F, 0.02F}, 0, Qt::white});
    for (int person = 0; person < people; ++person) {
        const float bearing = bearingDegrees(person, people);
        props.push_back({QString("Picture %1").arg(person + 1),
                         Prop::Kind::Picture,
                         turnedBy(bearing) * QVector3D(0, 1.5F, 3.4F + widening),
                         {0.5F, 0.36F, 0.01F},
                         bearing,
                         props[person % tableObjects].colour});
    }
}

QQuaternion Room::bearingOf(int person) const {
    return turnedBy(bearingDegrees(person, people));
}

} // namespace murmr::demo
