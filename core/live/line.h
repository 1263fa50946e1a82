#pragma once

#include "core/base/time.h"
#include "core/recording/geometry.h"

#include <QJsonArray>
#include <QJsonObject>

#include <span>

namespace murmr::live {

/// One message of the protocol. Whatever is missing or of the wrong kind throws InputError.
class Line {
public:
    explicit Line(const QByteArray& bytes);

    const QString& type() const { return m_type; }
    bool has(const char* key) const;

    /// False if it is missing.
    bool flag(const char* key) const;
    /// Trimmed, with its accents composed. Empty if it is missing.
    QString name(const char* key) const;
    double number(const char* key) const;
    std::int64_t count(const char* key) const;
    Time time(const char* key) const;
    QJsonArray list(const char* key) const;
    /// Unknown if it is missing.
    Vec3 vector(const char* key) const;
    /// At unit length, and unknown if it is missing or has none.
    Vec3 direction(const char* key) const;
    Rotation rotation(const char* key) const;

private:
    QJsonValue value(const char* key) const { return m_fields.value(QLatin1StringView(key)); }
    void readNumbers(const char* key, std::span<double> numbers) const;

    QJsonObject m_fields;
    QString m_type;
};

[[noreturn]] void refuseField(const char* key);

/// With its line end.
QByteArray bytesOf(const QJsonObject& message);

} // namespace murmr::live
