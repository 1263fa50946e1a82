#pragma once

#include "core/base/interval.h"

#include <QJsonObject>
#include <QString>
#include <QStringList>

#include <cstdint>
#include <optional>
#include <vector>

namespace murmr {

/// Scenery, and the wearer's own hands and controllers.
QStringList defaultIgnoredObjects();

inline constexpr int fewestPatterns = 2;
inline constexpr int mostPatterns = 20;

/// How patterns are found: by a hidden Markov model, or by the paper's autoencoder.
enum class Method { Default, Paper };

/// The choices that an analysis depends on.
struct Settings {
    /// Whole seconds, as the features are.
    std::chrono::seconds skip = 15s;
    std::chrono::seconds window = 32s;
    std::chrono::seconds stride = 16s;
    Time minSpeech = 500ms;
    Time minGaze = 13ms;
    double nearMetres = 0.4572;
    /// Chosen from the data where unset.
    std::optional<int> clusters;
    std::uint64_t seed = 0;
    /// One of "default", "auto" and "all", or the names of features.
    QStringList features{"default"};
    QStringList ignoredObjects = defaultIgnoredObjects();
    Method method = Method::Default;
    /// The paper's method trains on a sample of the windows.
    bool isFast = false;

    /// Sets a value by its name on the command line. Throws InputError for an unknown key or a bad value.
    void set(const QString& key, const QString& value);
    /// Every key, with a value that set() takes.
    QJsonObject toJson() const;
    /// The defaults, with the keys that `json` has.
    static Settings fromJson(const QJsonObject& json);

    /// The windows that lie wholly inside a session of this length.
    std::vector<Interval> windowsIn(Time duration) const;

    bool operator==(const Settings&) const = default;
};

} // namespace murmr
