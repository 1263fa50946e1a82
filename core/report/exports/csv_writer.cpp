#include "core/report/exports/csv_writer.h"

#include "core/base/output_file.h"
#include "core/base/unknown.h"

#include <array>
#include <charconv>

namespace murmr {
namespace {

template <typename... Arguments>
void appendNumber(std::string& line, Arguments... arguments) {
    std::array<char, 40> digits{};
    line.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), arguments...).ptr);
}

} // namespace

void CsvWriter::add(const TextCell& text) {
    if (!m_isPastHeader) {
        m_header << text.text();
    }
    if (m_rewording && m_isPastHeader) {
        std::string& bytes = m_reworded[{m_column, text.text()}];
        if (bytes.empty()) {
            bytes = TextCell(m_rewording(m_header.value(m_column), text.text())).bytes();
        }
        m_pending += bytes;
    } else {
        m_pending += text.bytes();
    }
    endCell();
}

void CsvWriter::add(Time time) {
    appendNumber(m_pending, toSeconds(time), std::chars_format::fixed);
    endCell();
}

void CsvWriter::add(double number) {
    if (isKnown(number)) {
        // Adding 0 turns −0 into 0.
        appendNumber(m_pending, number + 0.0, std::chars_format::general, 11);
    }
    endCell();
}

void CsvWriter::add(float number) {
    if (isKnown(number)) {
        appendNumber(m_pending, number);
    }
    endCell();
}

void CsvWriter::endCell() {
    m_pending += ',';
    ++m_column;
}

void CsvWriter::endRow() {
    m_isPastHeader = true;
    m_column = 0;
    m_pending.back() = '\n';
    if (m_pending.size() >= 1 << 16) {
        flush();
    }
}

void CsvWriter::flush() {
    writeBytes(m_device, m_pending);
    m_pending.clear();
}

} // namespace murmr
