#include "core/demo/tables.h"

#include "core/demo/streams.h"

#include <array>
#include <charconv>

namespace murmr::demo {
namespace {

/// As short as it can be without loss.
void addCell(QByteArray& table, double value) {
    std::array<char, 64> text{};
    const char* end =
        std::to_chars(text.data(), text.data() + text.size(), value, std::chars_format::fixed).ptr;
    table.append(text.data(), end - text.data()).append(',');
}

void addCell(QByteArray& table, Time time) {
    addCell(table, toSeconds(time));
}

/// The simulator's names need no quotes.
void addCell(QByteArray& table, const QString& name) {
    table.append(name.toUtf8()).append(',');
}

void addRow(QByteArray& table, const auto&... cells) {
    (addCell(table, cells), ...);
    table.back() = '\n';
}

} // namespace

QByteArray speechTable(const Script& script, int person) {
    QByteArray table = "start,end\n";
    for (const Interval phrase : script.actors[person].speech) {
        addRow(table, phrase.start, phrase.end);
    }
    return table;
}

QByteArray gazeTable(const Script& script, int person) {
    const bool isSampled = isGazeSampled(script.options);
    QByteArray table = isSampled ? "time,object\n" : "start,end,object\n";
    for (const auto& [span, object] : gazeRowsOf(script, person)) {
        if (isSampled) {
            addRow(table, span.start, object);
        } else {
            addRow(table, span.start, span.end, object);
        }
    }
    return table;
}

QByteArray poseTable(const Script& script, int person) {
    const PoseStream pose = poseOf(script, person);
    QByteArray table = "time,x,y,z,qx,qy,qz,qw\n";
    for (std::size_t sample = 0; sample < pose.times.size(); ++sample) {
        const auto [x, y, z] = pose.positions[sample];
        const auto [qx, qy, qz, qw] = pose.rotations[sample];
        addRow(table, pose.times[sample], x, y, z, asLogged(qx), asLogged(qy), asLogged(qz), asLogged(qw));
    }
    return table;
}

QByteArray truthRows(const Script& script) {
    QByteArray rows;
    for (const auto& [span, mode] : script.phases) {
        addRow(rows, script.name, span.start, span.end, modeName(script.options, mode));
    }
    return rows;
}

} // namespace murmr::demo
