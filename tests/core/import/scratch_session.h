#pragma once

#include "core/import/import.h"
#include "tests/support/files.h"

#include <QTemporaryDir>

#include <functional>

namespace murmr::test {

/// A session folder in a temporary study, filled with the files given by their relative paths.
class ScratchSession {
public:
    ScratchSession(std::initializer_list<std::pair<QString, QByteArray>> files = {}) {
        for (const auto& [name, bytes] : files) {
            write(name, bytes);
        }
    }

    QString study() const { return m_study.path(); }
    QString folder() const { return m_study.filePath("group"); }
    QString path(const QString& name) const { return folder() + '/' + name; }

    void write(const QString& name, const QByteArray& bytes) const { writeFile(path(name), bytes); }
    void copySample(const QString& sample, const QString& name) const {
        write(name, readFile(sharedPath("data/formats/" + sample)));
    }
    void addProfile(const QByteArray& json) {
        options.profiles << m_study.filePath(QStringLiteral("profile-%1.json").arg(options.profiles.size()));
        writeFile(options.profiles.back(), json);
    }
    void addProfile(const Profile& profile) {
        addProfile(QByteArray());
        saveProfile(profile, options.profiles.back());
    }

    Recording read() const { return readSession(folder(), options, Job()).recording; }
    Participant first() const { return read().participants.front(); }
    /// Empty if the session is read.
    Problem refusal() const {
        return refusalOf([&] { read(); }).value_or(Problem());
    }
    template <typename Question>
    std::optional<Question> question() const {
        try {
            read();
        } catch (const Question& asked) {
            return asked;
        }
        return std::nullopt;
    }

    ImportOptions options;

private:
    QTemporaryDir m_study;
};

/// The first note that says `words`, or an empty one.
inline Problem problemWith(const Problems& problems, const QString& words) {
    const auto found = std::ranges::find_if(
        problems, [&](const Problem& problem) { return problem.what.text().contains(words); });
    return found == problems.end() ? Problem() : *found;
}

inline QStringList namesIn(const Recording& recording) {
    QStringList names;
    for (const Participant& participant : recording.participants) {
        names << participant.name;
    }
    return names;
}

/// A header, and the rows that `row` makes from 0 to count − 1.
inline QByteArray tableOf(const QString& header, int count, const std::function<QString(qint64)>& row) {
    QString text = header.isEmpty() ? header : header + '\n';
    for (int index = 0; index < count; ++index) {
        text += row(index) + '\n';
    }
    return text.toUtf8();
}

inline bool isNear(const Vec3& a, const Vec3& b, double tolerance = 1e-5) {
    return std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]) <= tolerance;
}

using Spans = std::vector<Interval>;

} // namespace murmr::test
