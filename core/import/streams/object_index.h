#pragma once

#include <QHash>
#include <QStringList>

#include <string>
#include <string_view>
#include <unordered_map>

namespace murmr {

/// Numbers the objects of a file. Spellings with one objectKey() get one number.
class ObjectIndex {
public:
    static constexpr int nothing = -1;

    explicit ObjectIndex(QString file) : m_file(std::move(file)) {}

    /// `nothing` for an empty name and for `NA` and its like. Throws InputError for a name that did not
    /// decode, and past the limit on objects.
    int numberOf(std::string_view name, std::int64_t line);
    /// As first spelled.
    const QStringList& names() const { return m_names; }

private:
    int addSpelling(std::string_view spelling, std::int64_t line);

    QString m_file;
    QStringList m_names;
    QHash<QString, int> m_byKey;
    std::unordered_map<std::string, int> m_bySpelling;
    /// Samples repeat a name many times over.
    std::string m_lastSpelling;
    int m_lastNumber = nothing;
};

} // namespace murmr
