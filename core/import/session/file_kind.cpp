#include "core/import/session/file_kind.h"

#include "core/base/problem.h"
#include "core/base/text.h"

#include <QDir>
#include <QHash>
#include <QRegularExpression>

namespace murmr {

FileKind kindOfFile(const QFileInfo& file) {
    static const QHash<QString, FileKind> kindOfSuffix = [] {
        const std::vector<std::pair<FileKind, const char*>> suffixes{
            {FileKind::Table, "csv tsv tab"},
            {FileKind::Text, "txt log dat"},
            {FileKind::Rttm, "rttm"},
            {FileKind::Elan, "eaf"},
            {FileKind::TextGrid, "textgrid"},
            {FileKind::Xdf, "xdf"},
            {FileKind::Media,
             "wav w64 rf64 flac mp3 mp2 m4a aac ac3 ogg oga opus spx wma aif aiff aifc au caf amr "
             "mka wv ape sph mp4 m4v mov mkv webm avi wmv asf mpg mpeg ts mts m2ts flv 3gp ogv mxf "
             "nut dv dss dav vob 3g2 3ga m4b f4v weba bwf nsp tta wtv rm gsm cine"}};
        QHash<QString, FileKind> kinds;
        for (const auto& [kind, words] : suffixes) {
            for (const QString& word : QString(words).split(' ')) {
                kinds.insert(word, kind);
            }
        }
        return kinds;
    }();
    // A pipe or a device is no recording, whatever its name.
    if (file.exists() && !file.isFile()) {
        return FileKind::Other;
    }
    const QString name = file.fileName().toLower();
    if (name == "session.json") {
        return FileKind::SessionJson;
    }
    const QString stem = file.completeBaseName().toLower();
    const bool isPlainMedia = stem == "audio" || stem == "video";
    return kindOfSuffix.value(file.suffix().toLower(), isPlainMedia ? FileKind::Media : FileKind::Other);
}

QFileInfoList entriesOf(const QString& folder) {
    static const QRegularExpression system(
        R"(^(\.|~\$|\$recycle\.bin$|thumbs\.db$|desktop\.ini$|__macosx$|system volume information$|icon\r$)|~$|\.meta$)",
        QRegularExpression::CaseInsensitiveOption);
    const QDir directory(folder);
    if (!directory.isReadable()) {
        throw InputError({Text::phrase("The folder cannot be read."),
                          Text::phrase("Check that it is there and that you may read it."), folder});
    }
    // With System, a link that leads nowhere is listed and so reported, rather than silently missing.
    QFileInfoList entries =
        directory.entryInfoList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot, QDir::Name);
    const auto leadsBackUp = [&](const QFileInfo& link) {
        const QString target = link.canonicalFilePath();
        return (directory.canonicalPath() + '/').startsWith(target.endsWith('/') ? target : target + '/');
    };
    entries.removeIf([&](const QFileInfo& entry) {
        return system.match(entry.fileName()).hasMatch() ||
               (entry.isSymLink() && entry.isDir() && leadsBackUp(entry));
    });
    return entries;
}

bool isContainer(const QFileInfo& folder) {
    static const QRegularExpression words(
        "^((audio|sound|video|media|speech|gaze|eye|pose|head|tracker|tracking|annotation|transcript|label|"
        "log|raw|"
        "data|file|export|recording|mps|slam|trajectory|other|session_?info|rttm|elan|xdf|csv)s?[ _-]?)+$",
        QRegularExpression::CaseInsensitiveOption);
    return words.match(folder.fileName()).hasMatch();
}

QString withoutStreamWords(const QString& name) {
    static const QRegularExpression words(
        R"((^|(?<![\s_.@:-])[\s_.@:-]++|(?-i:(?<=[\p{Ll}\d])(?=\p{Lu})))(audio|sound|voice|microphone|mic|video|egocentric|ego|speech|gaze|eye|rays|pose|head|position|)"
        R"(log|labels|utterances?|transcript)+(?=$|[\s_.@:-]))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression edges(R"(^[\s_.@:-]+|(?<![\s_.@:-])[\s_.@:-]++$)");
    return name.normalized(QString::NormalizationForm_C).remove(words).remove(edges);
}

QString nameOfFolder(const QString& folder) {
    return QDir(folder).dirName().normalized(QString::NormalizationForm_C);
}

} // namespace murmr
