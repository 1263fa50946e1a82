#include "core/import/text/json_file.h"

#include "core/base/output_file.h"
#include "core/base/text.h"
#include "core/import/limits.h"
#include "core/import/text/text_lines.h"

#include <QJsonDocument>

namespace murmr {

QJsonObject readJsonFile(const QString& path) {
    const QString text = readText(path, largestJson);
    if (const qsizetype bad = text.indexOf(QChar::ReplacementCharacter); bad >= 0) {
        checkedName(text.mid(text.lastIndexOf('"', bad) + 1).section('"', 0, 0), path,
                    text.left(bad).count('\n') + 1);
    }
    const QByteArray bytes = text.toUtf8();
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error != QJsonParseError::NoError) {
        throw InputError(
            {Text::phrase("This is not valid JSON: %1.").arg(error.errorString()),
             Text::phrase("JSON has straight double quotes, decimal points, no comments, and no comma "
                          "after a last item."),
             path, bytes.left(std::max(error.offset - 1, 0)).count('\n') + 1});
    }
    if (!document.isObject()) {
        throw InputError({Text::phrase("The file holds a list, not keys with values."),
                          Text::phrase("Put its content between { and }."), path});
    }
    return document.object();
}

void writeJsonFile(const QJsonObject& json, const QString& path) {
    writeWholeFile(path, [&](QIODevice& file) { writeBytes(file, QJsonDocument(json).toJson()); });
}

} // namespace murmr
