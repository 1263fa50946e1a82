#pragma once

#include "core/base/time.h"

#include <QJsonObject>
#include <SQLiteCpp/SQLiteCpp.h>

#include <bit>
#include <cstring>
#include <optional>
#include <vector>

// How values become columns, and back. Only this folder includes it.

namespace murmr {

static_assert(std::endian::native == std::endian::little, "Arrays are stored as they lie in memory");

/// Thrown where stored values contradict each other.
struct DamagedData : std::exception {};

inline void expectIntact(bool holds) {
    if (!holds) {
        throw DamagedData();
    }
}

/// Beyond any clock that the import reads, and small enough to add a few without overflow.
inline bool isStorable(Time time) {
    constexpr Time farthest(1'500'000'000'000'000'000);
    return time >= -farthest && time <= farthest;
}

/// A statement with its parameters bound. Reading goes through the current row's columns in turn.
class Query {
public:
    /// Arrays are bound without a copy, and must outlive the query.
    template <typename... Values>
    Query(const SQLite::Database& connection, const char* sql, const Values&... values)
        : m_statement(connection, sql) {
        [[maybe_unused]] int index = 0;
        (bind(++index, values), ...);
    }

    bool next();

    /// Passes over the next column if it is NULL.
    bool skipNull();
    std::int64_t integer() { return take().getInt64(); }
    bool flag() { return integer() != 0; }
    Time time();
    double real();
    QString text();
    QByteArray bytes();
    QJsonObject json();

    template <typename Item>
    std::vector<Item> array() {
        const SQLite::Column column = take();
        const void* data = column.getBlob();
        const auto size = static_cast<std::size_t>(column.getBytes());
        expectIntact(size % sizeof(Item) == 0);
        std::vector<Item> items(size / sizeof(Item));
        if (size > 0) {
            std::memcpy(static_cast<void*>(items.data()), data, size);
        }
        return items;
    }

private:
    SQLite::Column take() { return m_statement.getColumn(m_column++); }

    void bind(int index, double value) { m_statement.bind(index, value); }
    void bind(int index, Time value) { bind(index, value.count()); }
    void bind(int index, const QString& value) { m_statement.bind(index, value.toStdString()); }
    void bind(int index, const QByteArray& value) { bindBlob(index, value.constData(), value.size()); }
    void bind(int index, const QJsonObject& value);
    void bindBlob(int index, const void* data, std::size_t size);

    template <typename Value>
        requires std::is_integral_v<Value> || std::is_enum_v<Value>
    void bind(int index, Value value) {
        m_statement.bind(index, static_cast<std::int64_t>(value));
    }

    template <typename Value>
    void bind(int index, const std::optional<Value>& value) {
        if (value) {
            bind(index, *value);
        }
    }

    template <typename Item>
        requires std::is_trivially_copyable_v<Item>
    void bind(int index, const std::vector<Item>& items) {
        bindBlob(index, items.data(), items.size() * sizeof(Item));
    }

    SQLite::Statement m_statement;
    int m_column = 0;
};

} // namespace murmr
