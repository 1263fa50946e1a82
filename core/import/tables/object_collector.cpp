#include "core/base/text.h"
#include "core/import/limits.h"
#include "core/import/streams/object_index.h"
#include "core/import/streams/sample_checks.h"
#include "core/import/tables/collector.h"
#include "core/recording/object_names.h"

namespace murmr {
namespace {

bool isKnownVector(const Vec3& vector) {
    return std::ranges::all_of(vector, isKnown);
}

Vec3 scaledSize(const Vec3& size, double factor) {
    return {std::abs(size[0]) * factor, std::abs(size[1]) * factor, std::abs(size[2]) * factor};
}

/// From whichever of the ways to give a size this row fills in.
Vec3 halfSizeIn(const Fields& row, SceneObject::Shape shape) {
    using enum ColumnRole;
    const auto cube = [&](ColumnRole role) {
        return Vec3{row.number(role), row.number(role), row.number(role)};
    };
    const auto sides = [&](ColumnRole first) {
        return row.binding().hasAll(first) ? row.vector(first) : unknownPosition;
    };
    std::vector<Vec3> sizes{scaledSize(sides(HalfSizeX), 1), scaledSize(sides(SizeX), 0.5),
                            scaledSize(cube(Size), 0.5)};
    if (shape == SceneObject::Shape::Sphere) {
        sizes.insert(sizes.begin(), scaledSize(cube(Radius), 1));
    } else {
        sizes.push_back(scaledSize(cube(Radius), 1));
    }
    for (const Vec3& size : sizes) {
        // A sphere may fill in only the first of three sides.
        const double largest = std::fmax(size[0], std::fmax(size[1], size[2]));
        if (largest > 0 && (shape == SceneObject::Shape::Sphere || isKnownVector(size))) {
            return shape == SceneObject::Shape::Sphere ? Vec3{largest, largest, largest} : size;
        }
    }
    return unknownPosition;
}

SceneObject::Shape shapeIn(const Fields& row) {
    const QString word = textOf(row.text(ColumnRole::Shape)).normalized(QString::NormalizationForm_KC);
    if (matchesAnyPhrase(word, {"sphere", "ball"})) {
        return SceneObject::Shape::Sphere;
    }
    if (matchesAnyPhrase(word, {"box", "cube", "cuboid", "aabb", "obb"})) {
        return SceneObject::Shape::Box;
    }
    if (!word.trimmed().isEmpty()) {
        throw InputError({Text::phrase("The shape “%1” is unknown.").arg(excerpt(word)),
                          Text::phrase("Write box or sphere."), row.file(), row.line()});
    }
    return row.number(ColumnRole::Radius) > 0 ? SceneObject::Shape::Sphere : SceneObject::Shape::Box;
}

Placement placementIn(Fields& row, SceneObject::Shape shape) {
    Placement placement{row.time().value_or(0s), row.vector(ColumnRole::PositionX), halfSizeIn(row, shape)};
    if (row.binding().hasAll(ColumnRole::MinX, 6) && shape == SceneObject::Shape::Box) {
        const Vec3 least = row.vector(ColumnRole::MinX);
        const Vec3 most = row.vector(ColumnRole::MaxX);
        for (int axis = 0; axis < 3; ++axis) {
            placement.centre[axis] = (least[axis] + most[axis]) / 2;
            placement.halfSize[axis] = std::abs(most[axis] - least[axis]) / 2;
        }
    } else if (const std::optional<Rotation> rotation = row.rotation(); rotation && isKnown((*rotation)[0])) {
        placement.rotation = *rotation;
    }
    return placement;
}

class ObjectCollector : public Collector {
public:
    explicit ObjectCollector(const QString& file) : m_index(file) {}

    bool add(Fields& row) override {
        const int number = m_index.numberOf(row.text(ColumnRole::Object), row.line());
        if (number == ObjectIndex::nothing) {
            m_unnamed.add(row.line());
            return true;
        }
        if (number == std::ssize(m_objects)) {
            refuseMoreObjects(m_objects.size() + 1, row);
            m_objects.push_back({m_index.names()[number], shapeIn(row)});
        }
        SceneObject& object = m_objects[number];
        // An object that moves cannot be placed without a time.
        if (!row.time() && !object.placements.empty() && object.placements.back().time != 0s) {
            return false;
        }
        Placement placement = placementIn(row, object.shape);
        if (!row.isValid() || !isKnownVector(placement.centre) || !isKnownVector(placement.halfSize)) {
            m_absent.add(row.line());
            placement = {placement.time};
        }
        object.placements.push_back(placement);
        return true;
    }

    void finish(const Fields& fields, const QString& /*name*/, FileContent& content) override {
        std::vector<Vec3> centres;
        for (SceneObject& object : m_objects) {
            std::vector<Placement>& placements = object.placements;
            std::ranges::stable_sort(placements, {}, &Placement::time);
            checkTimeUnit(placements, fields.source());
            centres.push_back(placements.front().centre);
            if (placements.front().time == placements.back().time) {
                // Copies of one object, such as several `Cube(Clone)`.
                for (const Placement& placement : placements) {
                    content.objects.push_back({object.name, object.shape, {placement}});
                }
            } else {
                dropUnchanged(placements);
                content.objects.push_back(std::move(object));
            }
            refuseMoreObjects(content.objects.size(), fields);
        }
        checkLengthUnit(centres, fields.source());
        m_unnamed.report(content.problems, fields.file(),
                         Text::phrase("Rows without an object's name were dropped: %1."));
        m_absent.report(
            content.problems, fields.file(),
            Text::phrase("Rows without a place or a size hide their object until its next row: %1."));
    }

private:
    static void refuseMoreObjects(std::size_t count, const Fields& fields) {
        if (count > mostSceneObjects) {
            throw InputError(tooManyObjectsProblem(fields.file(), fields.line()));
        }
    }

    static void checkTimeUnit(const std::vector<Placement>& placements, const StreamSource& source) {
        // The first row may be stamped 0 for "from the start".
        const Time span = placements.back().time - placements[placements.size() > 1 ? 1 : 0].time;
        if (source.assumesSeconds &&
            (span > 12h || (placements.back().time > 12h && placements.front().time == 0s &&
                            placements.back().time < 30 * 24h * 365))) {
            askForTimeUnit(Text::phrase("As seconds, an object would still move at %1.")
                               .arg(clockText(placements.back().time)),
                           source.file);
        }
    }

    static void dropUnchanged(std::vector<Placement>& placements) {
        const auto repeats = std::ranges::unique(placements, [](const Placement& kept, Placement next) {
            next.time = kept.time;
            return next == kept;
        });
        placements.erase(repeats.begin(), repeats.end());
        placements.shrink_to_fit();
    }

    ObjectIndex m_index;
    std::vector<SceneObject> m_objects;
    FaultCounter m_unnamed;
    FaultCounter m_absent;
};

} // namespace

std::unique_ptr<Collector> objectCollector(const QString& file) {
    return std::make_unique<ObjectCollector>(file);
}

} // namespace murmr
