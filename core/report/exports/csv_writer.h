#pragma once

#include "core/base/text.h"

#include <QHash>
#include <QIODevice>
#include <QString>

#include <functional>
#include <ranges>
#include <string>
#include <tuple>
#include <variant>

namespace murmr {

/// Text that is ready to stand in a CSV line. Making it once keeps long tables quick.
class TextCell {
public:
    explicit TextCell(const QString& text) : m_text(text), m_bytes(spreadsheetCell(text).toStdString()) {}
    const QString& text() const { return m_text; }
    const std::string& bytes() const { return m_bytes; }

private:
    QString m_text;
    std::string m_bytes;
};

/// Writes UTF-8 CSV that does not depend on the locale. Unknown numbers are empty cells.
class CsvWriter {
public:
    /// Gives what to write in place of a text below the header.
    using Rewording = std::function<QString(const QString& column, const QString& text)>;

    explicit CsvWriter(QIODevice& device, Rewording rewording = {})
        : m_device(device), m_rewording(std::move(rewording)) {}

    /// Each cell is a number, a Time, text, or a range of cells.
    template <typename... Cells>
    void row(const Cells&... cells) {
        (add(cells), ...);
        endRow();
    }

    /// Throws InputError if the device does not take the bytes.
    void flush();

private:
    void add(const TextCell& text);
    void add(const QString& text) { add(TextCell(text)); }
    void add(const char* text) { add(TextCell(text)); }
    void add(Time time);
    void add(double number);
    void add(float number);
    void add(std::integral auto number) { add(static_cast<double>(number)); }
    void add(const std::ranges::range auto& cells) {
        for (const auto& cell : cells) {
            add(cell);
        }
    }
    template <typename... Cells>
    void add(const std::tuple<Cells...>& cells) {
        std::apply([&](const auto&... cell) { (add(cell), ...); }, cells);
    }
    template <typename... Kinds>
    void add(const std::variant<Kinds...>& cell) {
        std::visit([&](const auto& value) { add(value); }, cell);
    }
    void endCell();
    void endRow();

    QIODevice& m_device;
    Rewording m_rewording;
    std::string m_pending;
    QStringList m_header;
    bool m_isPastHeader = false;
    qsizetype m_column = 0;
    QHash<std::pair<qsizetype, QString>, std::string> m_reworded;
};

} // namespace murmr
