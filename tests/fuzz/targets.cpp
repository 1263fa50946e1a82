#include "tests/fuzz/targets.h"

#include "core/coding/label_file.h"
#include "core/import/import.h"
#include "core/import/session/read_file.h"
#include "core/import/streams/tier.h"
#include "core/import/text/json_file.h"
#include "core/import/text/time_reader.h"
#include "core/live/headset.h"
#include "core/recording/session.h"
#include "tests/fuzz/soundness.h"

#include <QDir>
#include <QTemporaryDir>

namespace murmr::fuzz {
namespace {

/// Returns the file's path. Without bytes, there is no such file.
QString scratchFile(const QString& name, const QByteArray& bytes) {
    static const QTemporaryDir folder;
    QFile file(folder.filePath(name));
    // Some file systems write a file out at once when it is overwritten.
    file.remove();
    require(bytes.isEmpty() || (QDir().mkpath(QFileInfo(file).path()) && file.open(QIODevice::WriteOnly) &&
                                file.write(bytes) == bytes.size()),
            "the scratch file is written");
    return file.fileName();
}

Parser fileParser(const QString& name, FileKind kind) {
    return [=](const QByteArray& bytes) {
        static const ReadingContext context{ProfileSet(), {"group"}};
        FileContent content = readSessionFile({scratchFile(name, bytes), kind}, context, Job());
        for (const Track& track : std::vector(content.tracks)) {
            if (const Tier* tier = std::get_if<Tier>(&track.stream)) {
                content.tracks.push_back({{}, speechOfTier(*tier, name, content.problems)});
                content.tracks.push_back({{}, gazeOfTier(*tier, name, content.problems)});
            }
        }
        requireSound(content);
    };
}

/// The first line is the file's name, by which the plain layouts are chosen.
void parseTable(const QByteArray& bytes) {
    static const ProfileSet profiles;
    const qsizetype start = bytes.indexOf('\n') + 1;
    const Table table({"table.csv", bytes.sliced(start), QString::fromUtf8(bytes.first(start)).trimmed()},
                      profiles.columnKeys());
    requireSound(readAnyTable(table, profiles, Job()));
}

/// The first byte chooses the unit, the day order and the decimal mark.
void parseTimes(const QByteArray& bytes) {
    const int choice = bytes.isEmpty() ? 0 : static_cast<unsigned char>(bytes.front());
    TimeReader reader(static_cast<TimeUnit>(choice % 8), static_cast<DayOrder>(choice / 8 % 3),
                      choice < 128 ? '.' : ',');
    for (const QByteArray& cell : bytes.mid(1).split('\n')) {
        // A copy of its exact size, so that reading past its end is noticed.
        const std::vector letters(cell.begin(), cell.end());
        const Time time = reader.read({letters.data(), letters.size()}).time;
        require(std::abs(toSeconds(time)) < 1.1e12, "sums of times cannot overflow");
    }
}

void parseSessionJson(const QByteArray& bytes) {
    const QJsonObject json = readJsonFile(scratchFile("session.json", bytes));
    const Adjustments adjustments = adjustmentsFromJson(json);
    const Adjustments saved = adjustmentsFromJson(toJson(adjustments));
    require(saved.people.size() == adjustments.people.size() && saved.name == adjustments.name,
            "adjustments are kept");
    const SpeakerMap speakers = speakersFromJson(json["speakers"]);
    require(speakersFromJson(toJson(speakers)).size() == speakers.size(), "speakers are kept");
}

void parseProfile(const QByteArray& bytes) {
    const Profile profile = loadProfile(scratchFile("profile.json", bytes));
    require(profileFromJson(toJson(profile)).streams.size() == profile.streams.size(), "streams are kept");
    const QByteArray rows = "t,u,x,y,z,w,n,v\n0,1,1,2,3,4,A,1\n1,3,0,0,0,0,B,0\n2,4,,1e308,NaN,-1,,OK\n";
    const ProfileSet profiles({profile});
    requireSound(readAnyTable(Table({"table.csv", rows, "log"}, profiles.columnKeys()), profiles, Job()));
}

void parseLabels(const QByteArray& bytes) {
    Problems problems;
    for (const coding::LabelRow& row :
         coding::readLabelFile(scratchFile("labels.csv", bytes), problems, Job())) {
        require(row.line > 0, "a label knows its line");
    }
}

/// A greeting, and lines of data. As on a connection that is resumed, they go on after one is refused.
void parseLiveLines(const QByteArray& bytes) {
    const QByteArrayList lines = bytes.split('\n');
    live::Headset headset(live::Line(lines.front()), 0s);
    live::Scene scene;
    std::optional<Problem> refusal;
    for (const QByteArray& line : lines.mid(1)) {
        try {
            headset.take(live::Line(line), scene);
        } catch (const InputError& error) {
            refusal = error.problem();
        }
    }
    require(headset.frontier() <= headset.progress(), "results wait for the data");
    const Participant person = headset.unsaved();
    FileContent content{.objects = scene.slice({0s, longestSession})};
    const auto add = [&](const auto& stream) {
        if (stream) {
            content.tracks.push_back({{}, *stream});
        }
    };
    add(person.speech);
    add(person.gaze);
    add(person.rays);
    add(person.pose);
    requireSound(content);
    if (refusal) {
        throw InputError(*refusal);
    }
}

/// Whatever is imported must also bear being aligned and put on whole seconds.
void parseSession(const QByteArray& bytes) {
    const QByteArrayList parts = bytes.split(fileSeparator);
    QString path;
    for (int index = 0;
         const char* name : {"A/pose.csv", "A/gaze.csv", "A/speech.csv", "B/pose.csv", "B/pose_2.csv",
                             "B/gaze.csv", "all.rttm", "objects.csv", "session.json"}) {
        path = scratchFile(QStringLiteral("group/") + name, parts.value(index++));
    }
    const auto [recording, adjustments] = readSession(QFileInfo(path).path(), {}, Job());
    const Session session = prepareSession(recording, adjustments, {});
    require(session.duration >= 0s && session.duration <= longestSession, "a session keeps to its limit");
}

} // namespace

const std::map<QString, Parser>& parsers() {
    static const std::map<QString, Parser> all{
        {"table", parseTable},
        {"times", parseTimes},
        {"rttm", fileParser("speech.rttm", FileKind::Rttm)},
        {"text_grid", fileParser("speech.TextGrid", FileKind::TextGrid)},
        {"elan", fileParser("speech.eaf", FileKind::Elan)},
        {"label_track", fileParser("marks.txt", FileKind::Text)},
        {"xdf", fileParser("streams.xdf", FileKind::Xdf)},
        {"session_json", parseSessionJson},
        {"profile", parseProfile},
        {"labels", parseLabels},
        {"live", parseLiveLines},
        {"session", parseSession}};
    return all;
}

} // namespace murmr::fuzz
