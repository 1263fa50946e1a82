#include "core/project/query.h"

#include "core/base/unknown.h"

#include <QJsonDocument>
#include <sqlite3.h>

namespace murmr {

bool Query::next() {
    m_column = 0;
    return m_statement.executeStep();
}

bool Query::skipNull() {
    const bool isNull = m_statement.isColumnNull(m_column);
    m_column += isNull ? 1 : 0;
    return isNull;
}

Time Query::time() {
    const Time value(integer());
    expectIntact(isStorable(value));
    return value;
}

double Query::real() {
    // SQLite stores NaN as NULL.
    return skipNull() ? unknown : take().getDouble();
}

QString Query::text() {
    return QString::fromUtf8(bytes());
}

QByteArray Query::bytes() {
    const SQLite::Column column = take();
    // Asking for the bytes may convert the value, and so comes before asking for their number.
    const auto* data = static_cast<const char*>(column.getBlob());
    return {data, column.getBytes()};
}

QJsonObject Query::json() {
    const QJsonDocument document = QJsonDocument::fromJson(bytes());
    expectIntact(document.isObject());
    return document.object();
}

void Query::bind(int index, const QJsonObject& value) {
    m_statement.bind(index, QJsonDocument(value).toJson(QJsonDocument::Compact).toStdString());
}

void Query::bindBlob(int index, const void* data, std::size_t size) {
    if (size > static_cast<std::size_t>(std::numeric_limits<int>::max())) {
        throw SQLite::Exception("blob too big", SQLITE_TOOBIG);
    }
    // A null pointer would bind NULL rather than an empty array.
    m_statement.bindNoCopy(index, size > 0 ? data : "", static_cast<int>(size));
}

} // namespace murmr
