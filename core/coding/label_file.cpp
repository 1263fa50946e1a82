#include "core/coding/label_file.h"

#include "core/base/text.h"
#include "core/import/limits.h"
#include "core/import/tables/table.h"
#include "core/import/text/fault_counter.h"
#include "core/import/text/time_reader.h"

namespace murmr::coding {
namespace {

QStringList neededColumns() {
    return {"coder", "session", "a", "b", "start", "end", "label"};
}

/// Takes off the apostrophe that keeps a spreadsheet from running text as a formula.
QString unguarded(const QString& cell) {
    const QString rest = cell.mid(1);
    return cell.startsWith('\'') && spreadsheetCell(rest).count('\'') > rest.count('\'') ? rest : cell;
}

class LabelColumns {
public:
    explicit LabelColumns(const Table& table) : m_table(table) {
        const QStringList needed = neededColumns();
        for (const QString& key : needed + QStringList{"comment"}) {
            const auto count = std::ranges::count(table.columns(), key, &Column::key);
            if (count > 1 || (count == 0 && needed.contains(key))) {
                throw InputError({count > 1 ? Text::tr("The table has several columns “%1”.").arg(key)
                                            : Text::tr("The table has no column “%1”.").arg(key),
                                  Text::tr("Give it a header with the columns %1.").arg(needed.join(", ")),
                                  table.path(), table.headerLine()});
            }
            if (count == 1) {
                m_indices[key] =
                    std::ranges::find(table.columns(), key, &Column::key) - table.columns().begin();
            }
        }
    }

    QString text(const Cells& cells, const QString& key, std::int64_t line) const {
        return m_indices.contains(key)
                   ? unguarded(checkedName(textOf(cells[m_indices.at(key)]), m_table.path(), line))
                   : QString();
    }

    Time time(const Cells& cells, const QString& key, std::int64_t line) const {
        const std::size_t index = m_indices.at(key);
        const TimeUnit unit = m_table.columns()[index].timeUnit;
        const TimeReader::Result result = TimeReader(unit == TimeUnit::Unstated ? TimeUnit::Seconds : unit,
                                                     DayOrder::Unstated, m_table.decimalMark())
                                              .read(cells[index]);
        if (result.outcome != TimeReader::Outcome::Read) {
            throw InputError(
                {Text::tr("“%1” in the column “%2” is not a time.").arg(excerpt(textOf(cells[index])), key),
                 Text::tr("Write seconds of session time, such as 47 or 47.5."), m_table.path(), line});
        }
        return result.time;
    }

private:
    const Table& m_table;
    std::map<QString, std::size_t> m_indices;
};

} // namespace

std::vector<LabelRow> readLabelFile(const QString& path, Problems& problems, const Job& job) {
    // In a hand-written file, unlike a log, a last row without a line end is complete.
    const QByteArray text = readText(path, largestAnnotation).toUtf8() + '\n';
    const QStringList needed = neededColumns();
    const Table table({path, text}, {needed.begin(), needed.end()});
    const LabelColumns columns(table);
    std::vector<LabelRow> rows;
    FaultCounter unlabelled;
    table.forEachRow(
        [&](const Cells& cells, std::int64_t line) {
            const auto cell = [&](const char* key) { return columns.text(cells, key, line); };
            if (cell("label").isEmpty()) {
                unlabelled.add(line);
                return;
            }
            rows.push_back({line, cell("coder").simplified(), cell("session"), cell("a"), cell("b"),
                            Interval{columns.time(cells, "start", line), columns.time(cells, "end", line)},
                            cell("label").simplified(), cell("comment")});
        },
        problems, job);
    unlabelled.report(problems, path, Text::tr("Rows without a label, which were passed over: %1."));
    return rows;
}

} // namespace murmr::coding
