#pragma once

#include "core/base/text.h"

#include <QIODevice>
#include <QString>

#include <ranges>
#include <string>
#include <tuple>
#include <variant>

namespace murmr {

/// Text that is ready to stand in a CSV line. Making it once keeps long tables quick.
class TextCell {
public:
    explicit TextCell(const QString& text) : m_bytes(spreadsheetCell(text).toStdString()) {}
    const std::string& bytes() const { return m_bytes; }

private:
    std::string m_bytes;
};

/// Writes UTF-8 CSV that does not depend on the locale. Unknown numbers are empty cells.
class CsvWriter {
public:
    explicit CsvWriter(QIODevice& device) : m_device(device) {}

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
    void endRow();

    QIODevice& m_device;
    std::string m_pending;
};

} // namespace murmr
