#include "core/report/exports/dictionary.h"

#include "core/temporal/features/features.h"

#include <QFile>
#include <QHash>
#include <QRegularExpression>

namespace murmr::report {
namespace {

/// By "table.column".
QHash<QString, ColumnMeaning> readDictionary() {
    QFile file(":/report/dictionary.txt");
    QHash<QString, ColumnMeaning> entries;
    const QString text =
        file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll()) : QString();
    for (const QString& line : text.split('\n', Qt::SkipEmptyParts)) {
        const QStringList fields = line.split(';');
        for (const QString& table : line.startsWith('#') ? QStringList() : fields[0].split(' ')) {
            entries.insert(table + '.' + fields.at(1), {fields.at(2), fields.mid(3).join(';')});
        }
    }
    return entries;
}

} // namespace

std::optional<ColumnMeaning> meaningOf(const QString& table, const QString& column) {
    static const QHash<QString, ColumnMeaning> entries = readDictionary();
    static const QRegularExpression latentColumn(R"(^z\d+$)");
    if (table == "profiles" && featureFromKey(column)) {
        return ColumnMeaning{"z-score", "The pattern's mean of this column of the table features"};
    }
    if (table == "profiles" && column.endsWith("_mean") && featureFromKey(column.chopped(5))) {
        return ColumnMeaning{entries.value("features." + column.chopped(5)).unit,
                             "The same mean in the feature's own unit"};
    }
    const QString key = '.' + (column.contains(latentColumn) ? "z#" : column);
    const auto entry = entries.constFind(entries.contains(table + key) ? table + key : '*' + key);
    return entry != entries.end() ? std::optional(*entry) : std::nullopt;
}

} // namespace murmr::report
