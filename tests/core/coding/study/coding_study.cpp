#include "tests/core/coding/study/coding_study.h"

#include "core/base/output_file.h"
#include "core/media/media_writer.h"
#include "tests/support/recordings.h"

#include <QDir>

namespace murmr::test {
namespace {

void writeColours(const QString& path) {
    constexpr int rate = 8000;
    QImage image(160, 90, QImage::Format_RGB32);
    MediaWriter writer(path, {image.size(), rate});
    std::vector<float> tone(rate);
    std::ranges::generate(tone,
                          [n = 0]() mutable { return 0.3F * std::sin(0.3F * static_cast<float>(n++)); });
    for (int second = 0; second < 60; ++second) {
        image.fill(
            std::array{QColor(190, 70, 70), QColor(70, 160, 90), QColor(70, 90, 190)}.at(second / 10 % 3));
        writer.addFrame(image, {atSecond(second), atSecond(second + 1)});
        writer.addSound(tone);
    }
    writer.finish();
}

} // namespace

CodingStudy::CodingStudy(Media media)
    : m_media(media), project(std::make_shared<Project>(path("study.murmr"), Project::IfMissing::Create)) {
    if (media == Media::Videos) {
        writeColours(path("colours.mp4"));
    }
    putSession("lab-north");
    putSession("lab-south");
    analyse();
}

QString CodingStudy::videoOf(const QString& session, const QString& person) const {
    return path(QString("%1/%2/headset.mp4").arg(session, person));
}

void CodingStudy::putSession(const QString& folder) {
    Recording recording{folder, path(folder)};
    for (const char* name : {"Ada", "Ben", "Cyd"}) {
        Participant& person = recording.participants.emplace_back(speaker(name, {{0s, 5s}, {50s, 60s}}));
        if (m_media == Media::Videos) {
            QDir().mkpath(QFileInfo(videoOf(folder, name)).path());
            QFile::copy(path("colours.mp4"), videoOf(folder, name));
            person.media = {{videoOf(folder, name), 60s, true, true}};
        }
    }
    project->putSession(recording, {}, {});
}

void CodingStudy::analyse(const QStringList& names, int shift) {
    Run made{.created = QDateTime::currentDateTimeUtc(), .input = project->sessions()};
    made.settings.skip = 0s;
    made.settings.window = made.settings.stride = 10s;
    Patterns& patterns = made.patterns.emplace();
    patterns.features = {Feature::DominanceRatio};
    for (const QString& name : names) {
        patterns.clusters.push_back({name, 0, {0.0}});
    }
    for (int index = 0; const SessionEntry& entry : made.input) {
        const Session session = project->prepare(entry, made.settings);
        SessionResult result{
            .entry = entry, .structure = computeStructure(session, made.settings), .origin = session.origin};
        std::ranges::transform(session.members, std::back_inserter(result.people), &Member::name);
        for (int pair = 0; pair < std::ssize(session.dyads); ++pair) {
            for (int window = 0; window < std::ssize(result.structure.windows()); ++window) {
                patterns.windows.push_back({index, pair, window, (window + shift) % 3});
                ++patterns.clusters[patterns.windows.back().cluster].windowCount;
            }
        }
        made.sessions.push_back(std::move(result));
        ++index;
    }
    run = project->run(project->addRun(made));
}

void CodingStudy::adjust(const QString& folder, const std::function<void(Adjustments&)>& change) {
    const std::vector<SessionEntry> sessions = project->sessions();
    Adjustments adjustments = std::ranges::find(sessions, folder, &SessionEntry::folderName)->adjustments;
    change(adjustments);
    project->setAdjustments(folder, adjustments);
}

coding::CodingData CodingStudy::codingData() const {
    return coding::loadCodingData(*project, &run);
}

coding::Intake CodingStudy::import(const QByteArray& rows) {
    return importFile("coder,session,a,b,start,end,label\n" + rows);
}

coding::Intake CodingStudy::importFile(const QByteArray& bytes) {
    writeWholeFile(path("labels.csv"), [&](QIODevice& file) { writeBytes(file, bytes); });
    return coding::importLabels(*project, &run, path("labels.csv"));
}

int colourOf(const QImage& image) {
    const QColor middle = image.pixelColor(image.rect().center());
    const std::array channels{middle.red(), middle.green(), middle.blue()};
    return static_cast<int>(std::ranges::max_element(channels) - channels.begin());
}

} // namespace murmr::test
