#include "core/import/tables/fields.h"

#include "core/base/text.h"
#include "core/import/tables/time_unit.h"
#include "core/import/text/number.h"

#include <numbers>

namespace murmr {
namespace {

constexpr double radiansPerDegree = std::numbers::pi / 180;

template <typename Unit>
Unit statedOr(Unit stated, Unit otherwise) {
    return stated != Unit::Unstated ? stated : otherwise;
}

double metresPer(LengthUnit unit) {
    constexpr std::array metres{1.0, 1.0, 0.01, 0.001, 0.3048, 0.0254};
    return metres.at(static_cast<std::size_t>(unit));
}

bool isBetween(ColumnRole role, ColumnRole first, ColumnRole last) {
    return role >= first && role <= last;
}

bool isPlaceRole(ColumnRole role) {
    using enum ColumnRole;
    return isBetween(role, PositionX, PositionZ) || isBetween(role, OriginX, OriginZ) || role >= MinX;
}

} // namespace

Fields::Fields(const Table& table, const Profile& profile, Binding binding, Problems& problems)
    : m_table(table), m_binding(std::move(binding)), m_axes(profile.axes, table.path()) {
    refuseTwinColumns();
    setUpTimes(profile, problems);
    setUpScales(profile);
}

void Fields::refuseTwinColumns() const {
    for (const ColumnRole role : rolesOf(m_binding.stream().kind)) {
        if (m_binding.has(role) &&
            std::ranges::count(m_table.columns(), columnOf(role).name, &Column::name) > 1) {
            throw InputError(
                {Text::phrase("Several columns are called “%1”.").arg(excerpt(columnOf(role).name)),
                 Text::phrase("Rename those that should not be read."), file(), m_table.headerLine()});
        }
    }
}

void Fields::setUpTimes(const Profile& profile, Problems& problems) {
    using enum ColumnRole;
    const auto headerUnit = [&](ColumnRole role) {
        return m_binding.has(role) ? columnOf(role).timeUnit : TimeUnit::Unstated;
    };
    const TimeUnit named =
        m_binding.hasIntervals() ? statedOr(headerUnit(Start), headerUnit(End)) : headerUnit(Stamp);
    TimeUnit unit = statedOr(profile.timeUnit, named);
    if (unit == TimeUnit::Unstated) {
        unit = unitOfDates(m_table, m_binding);
        if (unit != TimeUnit::Unstated) {
            problems.push_back(
                {Text::phrase("The times are dates only as %1, and were read so.").arg(displayName(unit)),
                 {},
                 file()});
        }
    }
    m_assumesSeconds = unit == TimeUnit::Unstated && headerUnit(Duration) == TimeUnit::Unstated;
    m_times.fill(TimeReader(unit, profile.dayOrder, m_table.decimalMark()));
    for (const ColumnRole role : {End, Duration}) {
        if (headerUnit(role) != TimeUnit::Unstated && headerUnit(role) != named) {
            m_times[static_cast<std::size_t>(role)] =
                TimeReader(headerUnit(role), profile.dayOrder, m_table.decimalMark());
        }
    }
}

void Fields::setUpScales(const Profile& profile) {
    using enum ColumnRole;
    m_scales.fill(1);
    // One column's unit also holds for those that name none, as in `x (mm),y,z` and `x,y,z (mm)`.
    LengthUnit lengthUnit = LengthUnit::Unstated;
    AngleUnit angleUnit = AngleUnit::Unstated;
    for (const ColumnRole role : rolesOf(m_binding.stream().kind)) {
        if (m_binding.has(role)) {
            lengthUnit = isPlaceRole(role) ? statedOr(lengthUnit, columnOf(role).lengthUnit) : lengthUnit;
            angleUnit = statedOr(angleUnit, columnOf(role).angleUnit);
        }
    }
    for (const ColumnRole role : rolesOf(m_binding.stream().kind)) {
        if (!m_binding.has(role)) {
            continue;
        }
        double& scale = m_scales[static_cast<std::size_t>(role)];
        if (isPlaceRole(role) || role >= Radius) {
            lengthUnit = statedOr(profile.lengthUnit, statedOr(columnOf(role).lengthUnit, lengthUnit));
            scale = metresPer(lengthUnit);
        } else if (isBetween(role, EulerX, EulerZ) || isBetween(role, Yaw, Pitch)) {
            angleUnit = statedOr(profile.angleUnit, statedOr(columnOf(role).angleUnit, angleUnit));
            scale = angleUnit == AngleUnit::Radians ? 1 : radiansPerDegree;
        }
    }
    m_assumesMetres = lengthUnit == LengthUnit::Unstated;
    m_assumesDegrees = angleUnit == AngleUnit::Unstated;
}

StreamSource Fields::source() const {
    // A start that is a date says nothing of the unit of a duration.
    const bool hasDurations = m_binding.hasIntervals() && !m_binding.has(ColumnRole::End);
    const bool hasClock = hasDurations
                              ? m_times[static_cast<std::size_t>(ColumnRole::Duration)].hasSeenClock()
                              : std::ranges::any_of(m_times, &TimeReader::hasSeenClock);
    return {file(), m_assumesSeconds && !hasClock, m_assumesMetres};
}

void Fields::refuseCell(ColumnRole role, const Phrase& what, const Phrase& remedy) const {
    throw InputError(
        {what.arg(excerpt(textOf(text(role))), excerpt(columnOf(role).name)), remedy, file(), m_line});
}

double Fields::number(ColumnRole role) const {
    const double value = usualNumber(text(role), m_table.decimalMark());
    return (isKnown(value) ? value : unusualNumber(role)) * m_scales[static_cast<std::size_t>(role)];
}

double Fields::unusualNumber(ColumnRole role) const {
    const std::optional<double> value = parseNumber(text(role), m_table.decimalMark());
    if (!value) {
        refuseCell(
            role, Text::phrase("“%1” in the column “%2” cannot be read as a number."),
            Text::phrase("Write it as in 1234.5, without thousands separators, or leave the cell empty."));
    }
    return *value;
}

Vec3 Fields::ownVector(ColumnRole first) const {
    const auto part = [&](int axis) {
        return m_binding.has(partOf(first, axis)) ? number(partOf(first, axis)) : 0;
    };
    return {part(0), part(1), part(2)};
}

void Fields::refuseTime(ColumnRole role, TimeReader::Outcome outcome) const {
    switch (outcome) {
    case TimeReader::Outcome::OutOfRange:
        askForTimeUnit(Text::phrase("“%1” is too large to be a time.").arg(excerpt(textOf(text(role)))),
                       file(), m_line);
    case TimeReader::Outcome::NeedsDayOrder:
        throw UnmappedTable(
            {Text::phrase("The date “%1” may have its day or its month first.")
                 .arg(excerpt(textOf(text(role)))),
             Text::phrase("Give a profile with a “day_order”, or write dates as in 2021-06-03."), file(),
             m_line});
    default:
        refuseCell(
            role, Text::phrase("“%1” in the column “%2” cannot be read as a time."),
            Text::phrase(
                "Write it as in 1234.5 without thousands separators, 20:34.5 or 2021-06-03 20:10:02.5."));
    }
}

std::optional<Interval> Fields::interval() {
    const bool hasEnd = m_binding.has(ColumnRole::End);
    const std::optional<Time> start = time(ColumnRole::Start);
    const std::optional<Time> other = time(hasEnd ? ColumnRole::End : ColumnRole::Duration);
    if (!start || !other) {
        return std::nullopt;
    }
    return Interval{*start, hasEnd ? *other : *start + *other};
}

std::optional<Rotation> Fields::rotation() {
    using enum ColumnRole;
    if (m_binding.hasAll(QuaternionX, 4)) {
        const Rotation rotation = m_axes.fromQuaternion(ownVector(QuaternionX), number(QuaternionW));
        const auto& faceAxes = m_binding.stream().faceAxes;
        return faceAxes ? m_axes.ofFace(rotation, *faceAxes) : rotation;
    }
    if (m_binding.has(EulerX) || m_binding.has(EulerY) || m_binding.has(EulerZ)) {
        const Vec3 angles = ownVector(EulerX);
        m_largestAngle =
            std::max({m_largestAngle, std::abs(angles[0]), std::abs(angles[1]), std::abs(angles[2])});
        return m_axes.fromEuler(angles);
    }
    if (m_binding.hasAll(DirectionX)) {
        return m_axes.facing(ownVector(DirectionX));
    }
    return std::nullopt;
}

bool Fields::hasDoubtfulAngles() const {
    return m_assumesDegrees && m_largestAngle > 0 && m_largestAngle / radiansPerDegree < 6.3;
}

Vec3 Fields::rayDirection() const {
    using enum ColumnRole;
    if (m_binding.hasAll(DirectionX)) {
        return vector(DirectionX);
    }
    // The mean of the two slopes points from midway between the eyes to where their rays meet.
    const double slope =
        (std::tan(number(Yaw)) + std::tan(number(m_binding.has(OtherEyeYaw) ? OtherEyeYaw : Yaw))) / 2;
    return m_axes.vector({slope, std::tan(number(Pitch)), 1});
}

bool Fields::isValid() {
    if (!m_binding.has(ColumnRole::Valid)) {
        return true;
    }
    if (const std::optional<double> least = m_binding.stream().validFrom;
        least && m_binding.stream().validValues.isEmpty()) {
        return number(ColumnRole::Valid) >= *least;
    }
    const std::string flag(text(ColumnRole::Valid));
    const auto found = m_validity.find(flag);
    return found != m_validity.end() ? found->second
                                     : m_validity.emplace(flag, judgeValidity()).first->second;
}

bool Fields::judgeValidity() const {
    static const QStringList yes =
        QStringLiteral("true t yes y on ok valid tracked wahr vrai verdadero vero waar ja oui sí").split(' ');
    static const QStringList no =
        QStringLiteral("false f no n off invalid lost untracked falsch faux falso onwaar nein non")
            .split(' ');
    const std::string_view cell = text(ColumnRole::Valid);
    const QString word = textOf(cell).normalized(QString::NormalizationForm_KC).trimmed();
    const std::optional<double> value = parseNumber(cell, m_table.decimalMark());
    if (const QStringList& valid = m_binding.stream().validValues; !valid.isEmpty()) {
        return valid.contains(word, Qt::CaseInsensitive) ||
               (value && valid.contains(QString::number(*value)));
    }
    const bool isYes = value == 1 || yes.contains(word, Qt::CaseInsensitive);
    if (!isYes && value != 0 && !no.contains(word, Qt::CaseInsensitive) && !isMissingValue(cell)) {
        throw UnmappedTable({Text::phrase("It is unclear whether “%1” in the column “%2” means valid.")
                                 .arg(excerpt(word), excerpt(columnOf(ColumnRole::Valid).name)),
                             Text::phrase("Write 1 or 0, or give a profile with “valid_values”."), file(),
                             m_line});
    }
    return isYes;
}

} // namespace murmr
