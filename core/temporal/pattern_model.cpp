#include "core/temporal/pattern_model.h"

#include "core/base/text.h"
#include "core/temporal/network/architecture.h"

#include <QCborArray>
#include <QCborMap>
#include <QtEndian>

namespace murmr {
namespace {

constexpr auto modelFormat = "murmr-pattern-model";
constexpr int modelVersion = 1;

QByteArray packedFloats(std::span<const float> values) {
    QByteArray bytes(static_cast<qsizetype>(values.size_bytes()), 0);
    if (!values.empty()) {
        qToLittleEndian<float>(values.data(), std::ssize(values), bytes.data());
    }
    return bytes;
}

std::vector<float> unpackedFloats(const QByteArray& bytes) {
    std::vector<float> values(bytes.size() / sizeof(float));
    if (!values.empty()) {
        qFromLittleEndian<float>(bytes.data(), std::ssize(values), values.data());
    }
    return values;
}

bool areFinite(std::span<const float> values) {
    return std::ranges::all_of(values, [](float value) { return std::isfinite(value); });
}

bool isWhole(const PatternModel& model) {
    return !model.features.empty() && model.window > 0s && !model.names.isEmpty() &&
           model.familiar.summaries.size() > 0 && model.familiar.reach > 0 &&
           std::ssize(model.centroids.values()) == model.names.size() * latentSize &&
           std::ssize(model.weights) == weightCount(std::ssize(model.features)) && areFinite(model.weights) &&
           areFinite(model.centroids.values());
}

} // namespace

QByteArray writeModel(const PatternModel& model) {
    QStringList features;
    std::ranges::transform(model.features, std::back_inserter(features), featureKey);
    const QCborMap map{{"format", modelFormat},
                       {"version", modelVersion},
                       {"features", QCborArray::fromStringList(features)},
                       {"window", static_cast<qint64>(model.window.count())},
                       {"names", QCborArray::fromStringList(model.names)},
                       {"centroids", packedFloats(model.centroids.values())},
                       {"familiar", packedFloats(model.familiar.summaries.values())},
                       {"reach", model.familiar.reach},
                       {"context", static_cast<int>(model.context)},
                       {"weights", packedFloats(model.weights)}};
    return map.toCborValue().toCbor();
}

PatternModel readModel(const QByteArray& bytes) {
    QCborParserError parsing;
    const QCborValue parsed = QCborValue::fromCbor(bytes, &parsing);
    // After an error, Qt's map may end in a key without a value, and looking that up crashes.
    const QCborMap map = parsing.error == QCborError::NoError ? parsed.toMap() : QCborMap();
    const auto field = [&](const char* key) { return map.value(QString(key)); };
    const Note newer{Text::tr("The model was saved by a newer version of MURMR."),
                     Text::tr("Update MURMR to use it.")};
    if (field("format") == modelFormat && field("version").toInteger() > modelVersion) {
        throw InputError(newer);
    }
    PatternModel model{{},
                       std::chrono::seconds(field("window").toInteger()),
                       unpackedFloats(field("weights").toByteArray()),
                       Points(latentSize, unpackedFloats(field("centroids").toByteArray())),
                       field("names").toVariant().toStringList()};
    for (const QString& key : field("features").toVariant().toStringList()) {
        const auto feature = featureFromKey(key);
        if (!feature) {
            throw InputError(newer);
        }
        model.features.push_back(*feature);
    }
    if (!model.features.empty()) {
        model.familiar = {Points(2 * model.features.size(), unpackedFloats(field("familiar").toByteArray())),
                          field("reach").toDouble()};
    }
    const qint64 context = field("context").toInteger(-1);
    const bool isKnownContext = context >= 0 && context <= static_cast<int>(ContextScope::Group);
    model.context = isKnownContext ? static_cast<ContextScope>(context) : ContextScope::None;
    if (field("format") != modelFormat || !isKnownContext || !isWhole(model)) {
        throw InputError({Text::tr("This is not a MURMR model, or it is damaged."),
                          Text::tr("Save the model again from the project that it came from.")});
    }
    return model;
}

} // namespace murmr
