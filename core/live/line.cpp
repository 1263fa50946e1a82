#include "core/live/line.h"

#include "core/base/text.h"
#include "core/live/protocol.h"
#include "core/recording/adjustments.h"

#include <QJsonDocument>

#include <numeric>

namespace murmr::live {
namespace {

/// What has unit length to within `tolerance` keeps its exact numbers.
void normalise(std::span<double> parts, double tolerance) {
    const double length = std::sqrt(std::inner_product(parts.begin(), parts.end(), parts.begin(), 0.0));
    if (std::abs(length - 1) > tolerance) {
        std::ranges::transform(parts, parts.begin(), [&](double part) { return part / length; });
    }
}

} // namespace

Line::Line(const QByteArray& bytes) {
    QJsonParseError error{};
    m_fields = QJsonDocument::fromJson(bytes, &error).object();
    if (error.error != QJsonParseError::NoError) {
        throw InputError({Text::tr("A line is not JSON: %1 at byte %2.")
                              .arg(error.errorString(), QString::number(error.offset)),
                          Text::tr("Send one object per line, in UTF-8 and with decimal points.")});
    }
    m_type = value("type").toString();
    if (m_type.isEmpty()) {
        refuseField("type");
    }
}

bool Line::has(const char* key) const {
    const QJsonValue found = value(key);
    return !found.isUndefined() && !found.isNull();
}

bool Line::flag(const char* key) const {
    const QJsonValue found = value(key);
    if (!found.isBool() && has(key)) {
        refuseField(key);
    }
    return found.toBool();
}

QString Line::name(const char* key) const {
    const QJsonValue found = value(key);
    const QString text = found.toString();
    if ((!found.isString() && has(key)) || text.size() > longestName) {
        refuseField(key);
    }
    return text.normalized(QString::NormalizationForm_C).trimmed();
}

double Line::number(const char* key) const {
    const double found = value(key).toDouble(unknown);
    if (!isKnown(found) || std::abs(found) > latestClockSeconds) {
        refuseField(key);
    }
    return found;
}

std::int64_t Line::count(const char* key) const {
    const double found = number(key);
    if (found < 0 || found != std::floor(found)) {
        refuseField(key);
    }
    return std::llrint(found);
}

Time Line::time(const char* key) const {
    return fromSeconds(number(key));
}

QJsonArray Line::list(const char* key) const {
    if (!value(key).isArray()) {
        refuseField(key);
    }
    return value(key).toArray();
}

void Line::readNumbers(const char* key, std::span<double> numbers) const {
    const QJsonValue found = value(key);
    if (found.isUndefined() || found.isNull()) {
        std::ranges::fill(numbers, unknown);
        return;
    }
    const QJsonArray parts = found.toArray();
    for (qsizetype index = 0; double& part : numbers) {
        part = parts.at(index++).toDouble(unknown);
        if (parts.size() != std::ssize(numbers) || !isKnown(part) || std::abs(part) > farthestShiftMetres) {
            refuseField(key);
        }
    }
}

Vec3 Line::vector(const char* key) const {
    Vec3 parts{};
    readNumbers(key, parts);
    return parts;
}

Vec3 Line::direction(const char* key) const {
    Vec3 parts = vector(key);
    normalise(parts, 1e-9);
    return std::isfinite(parts[0] + parts[1] + parts[2]) ? parts : unknownPosition;
}

Rotation Line::rotation(const char* key) const {
    std::array<double, 4> parts{};
    readNumbers(key, parts);
    normalise(parts, 1e-6);
    Rotation turn{};
    std::ranges::transform(parts, turn.begin(), [](double part) { return static_cast<float>(part); });
    return turn;
}

void refuseField(const char* key) {
    throw InputError({Text::tr("“%1” is missing, or has a value that cannot be used.").arg(key),
                      Text::tr("See the protocol in the manual's page on live sessions.")});
}

QByteArray bytesOf(const QJsonObject& message) {
    return QJsonDocument(message).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace murmr::live
