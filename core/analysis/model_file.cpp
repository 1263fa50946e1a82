#include "core/analysis/model_file.h"

#include "core/base/output_file.h"
#include "core/base/text.h"
#include "core/project/project.h"
#include "core/temporal/pattern_model.h"

#include <QCborMap>
#include <QFile>

namespace murmr {
namespace {

/// A model takes up to about 200 kB.
constexpr qint64 largestModel = 16 << 20;
constexpr QLatin1StringView settingsKey("settings");

} // namespace

Settings SavedModel::appliedTo(const Settings& chosen) const {
    Settings applied = settings;
    applied.skip = chosen.skip;
    applied.seed = chosen.seed;
    applied.clusters = chosen.clusters;
    return applied;
}

void saveModel(const Run& run, const QString& path) {
    if (!run.patterns || run.patterns->clusters.empty()) {
        throw InputError({Text::tr("The current run has no patterns, and so no model."),
                          Text::tr("Run “murmr-cli analyze” without --only.")});
    }
    PatternModel model = readModel(run.patterns->model);
    model.names.clear();
    std::ranges::transform(run.patterns->clusters, std::back_inserter(model.names), &Pattern::name);
    // A damaged project may have more patterns than its model.
    readModel(writeModel(model));
    QCborMap contents = QCborValue::fromCbor(writeModel(model)).toMap();
    contents[settingsKey] = QCborMap::fromJsonObject(run.settings.toJson());
    refuseToOverwriteProject(path);
    writeWholeFile(path, [&](QIODevice& file) { writeBytes(file, contents.toCborValue().toCbor()); });
}

SavedModel loadModel(const QString& path) {
    try {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly)) {
            throw InputError({Text::tr("The model cannot be opened: %1.").arg(file.errorString()),
                              Text::tr("Check its name.")});
        }
        const QByteArray bytes = file.read(largestModel);
        const PatternModel model = readModel(bytes);
        const Settings settings =
            Settings::fromJson(QCborValue::fromCbor(bytes).toMap().value(settingsKey).toMap().toJsonObject());
        if (model.features.size() > allFeatures().size() || model.window != settings.window) {
            throw InputError({Text::tr("This is not a MURMR model, or it is damaged."),
                              Text::tr("Save the model again from the project that it came from.")});
        }
        return {bytes, settings};
    } catch (const InputError& error) {
        throw InputError({error.problem().what, error.problem().remedy, path});
    }
}

} // namespace murmr
