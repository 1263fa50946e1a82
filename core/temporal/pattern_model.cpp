#include "core/temporal/pattern_model.h"

#include "core/base/text.h"
#include "core/temporal/features/summaries.h"
#include "core/temporal/paper/network/architecture.h"

#include <QCborArray>
#include <QCborMap>
#include <QtEndian>

namespace murmr {
namespace {

constexpr auto modelFormat = "murmr-pattern-model";
constexpr int modelVersion = 2;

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

/// No points, where the values do not fill whole ones.
Points unpackedPoints(std::size_t dimensions, const QCborValue& packed) {
    const std::vector<float> values = unpackedFloats(packed.toByteArray());
    return dimensions > 0 && values.size() % dimensions == 0 ? Points(dimensions, values) : Points();
}

QCborMap mapOf(const markov::Chain& chain) {
    return {{"means", packedFloats(chain.means.values())},
            {"covariance", packedFloats(chain.covariance.values())},
            {"odds", packedFloats(chain.odds.values())},
            {"draw_rate", chain.drawRate},
            {"path_weight", chain.pathWeight}};
}

markov::Chain chainIn(const QCborMap& map) {
    const auto field = [&](const char* key) { return map.value(QString(key)); };
    const Points means = unpackedPoints(indicatorCount, field("means"));
    return {means, unpackedPoints(indicatorCount, field("covariance")),
            unpackedPoints(means.size(), field("odds")), static_cast<float>(field("draw_rate").toDouble()),
            static_cast<float>(field("path_weight").toDouble())};
}

bool isWhole(const PatternModel& model) {
    if (model.features.empty() || model.window <= 0s || model.names.isEmpty() ||
        model.names.size() > mostPatterns || model.familiar.summaries.size() == 0 ||
        !(model.familiar.reach > 0)) {
        return false;
    }
    if (const auto* network = std::get_if<NetworkModel>(&model.learnt)) {
        return std::cmp_equal(network->centroids.size(), model.names.size()) &&
               areFinite(network->centroids.values()) &&
               std::ssize(network->weights) == weightCount(std::ssize(model.features)) &&
               areFinite(network->weights) && network->context >= paper::ContextScope::None &&
               network->context <= paper::ContextScope::Group;
    }
    const auto& [phases, patterns] = std::get<markov::Model>(model.learnt);
    return std::cmp_equal(phases.states(), model.phaseNames.size()) && phases.states() <= mostPatterns &&
           phases.isSound(1) && std::cmp_equal(patterns.states(), model.names.size()) &&
           patterns.isSound(phases.states());
}

} // namespace

std::vector<float> PatternModel::summaryOf(WindowValues values, std::span<const float> behaviour) const {
    const auto* chains = std::get_if<markov::Model>(&learnt);
    if (chains == nullptr) {
        return murmr::summaryOf(values, features.size());
    }
    std::vector<float> summary;
    summary.reserve(indicatorCount);
    for (std::size_t column = 0; column < indicatorCount; ++column) {
        summary.push_back(behaviour[column] / std::sqrt(chains->patterns.covariance[column][column]));
    }
    return summary;
}

QByteArray writeModel(const PatternModel& model) {
    QStringList features;
    std::ranges::transform(model.features, std::back_inserter(features), featureKey);
    QCborMap map{{"format", modelFormat},
                 {"version", modelVersion},
                 {"features", QCborArray::fromStringList(features)},
                 {"window", static_cast<qint64>(model.window.count())},
                 {"names", QCborArray::fromStringList(model.names)},
                 {"familiar", packedFloats(model.familiar.summaries.values())},
                 {"reach", model.familiar.reach},
                 {"is_weak", model.isWeak}};
    const auto put = [&](const char* key, const QCborValue& value) { map.insert(QString(key), value); };
    if (const auto* network = std::get_if<NetworkModel>(&model.learnt)) {
        put("centroids", packedFloats(network->centroids.values()));
        put("context", static_cast<int>(network->context));
        put("weights", packedFloats(network->weights));
    } else {
        put("phase_names", QCborArray::fromStringList(model.phaseNames));
        put("phases", mapOf(std::get<markov::Model>(model.learnt).phases));
        put("patterns", mapOf(std::get<markov::Model>(model.learnt).patterns));
    }
    return map.toCborValue().toCbor();
}

PatternModel readModel(const QByteArray& bytes) {
    QCborParserError parsing;
    const QCborValue parsed = QCborValue::fromCbor(bytes, &parsing);
    // After an error, Qt's map may end in a key without a value, and looking that up crashes.
    const QCborMap map = parsing.error == QCborError::NoError ? parsed.toMap() : QCborMap();
    const auto field = [&](const char* key) { return map.value(QString(key)); };
    const Problem newer{Text::tr("The model was saved by a newer version of MURMR."),
                        Text::tr("Update MURMR to use it.")};
    if (field("format") == modelFormat && field("version").toInteger() > modelVersion) {
        throw InputError(newer);
    }
    PatternModel model{.window = std::chrono::seconds(field("window").toInteger()),
                       .names = field("names").toVariant().toStringList(),
                       .phaseNames = field("phase_names").toVariant().toStringList(),
                       .isWeak = field("is_weak").toBool()};
    for (const QString& key : field("features").toVariant().toStringList()) {
        const auto feature = featureFromKey(key);
        if (!feature) {
            throw InputError(newer);
        }
        model.features.push_back(*feature);
    }
    const bool isMarkov = field("patterns").isMap();
    if (isMarkov) {
        model.learnt = markov::Model{chainIn(field("phases").toMap()), chainIn(field("patterns").toMap())};
    } else {
        model.learnt = NetworkModel{unpackedFloats(field("weights").toByteArray()),
                                    unpackedPoints(latentSize, field("centroids")),
                                    static_cast<paper::ContextScope>(field("context").toInteger(-1))};
    }
    model.familiar = {
        unpackedPoints(isMarkov ? indicatorCount : 2 * model.features.size(), field("familiar")),
        field("reach").toDouble()};
    if (field("format") != modelFormat || !isWhole(model)) {
        throw InputError({Text::tr("This is not a MURMR model, or it is damaged."),
                          Text::tr("Save the model again from the project that it came from.")});
    }
    return model;
}

} // namespace murmr
