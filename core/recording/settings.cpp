#include "core/recording/settings.h"

#include "core/base/problem.h"
#include "core/base/text.h"

#include <QLocale>

#include <functional>
#include <map>

namespace murmr {
namespace {

/// One key of the settings as text. `read` returns false for a value that it does not take.
struct SettingField {
    QString expectation;
    std::function<bool(Settings&, const QString&)> read;
    std::function<QString(const Settings&)> write;
};

std::optional<double> numberBetween(const QString& text, double least, double most) {
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    return isNumber && value >= least && value <= most ? std::optional(value) : std::nullopt;
}

std::optional<int> wholeNumberBetween(const QString& text, int least, int most) {
    const auto value = numberBetween(text, least, most);
    return value && *value == std::floor(*value) ? std::optional(static_cast<int>(*value)) : std::nullopt;
}

SettingField wholeSecondsField(std::chrono::seconds Settings::* member, int least, int most) {
    return {Text::tr("Give a whole number of seconds from %1 to %2.").arg(least).arg(most),
            [=](Settings& settings, const QString& text) {
                const auto value = wholeNumberBetween(text, least, most);
                settings.*member = std::chrono::seconds(value.value_or(0));
                return value.has_value();
            },
            [=](const Settings& settings) { return secondsText(settings.*member); }};
}

SettingField thresholdField(Time Settings::* member) {
    return {Text::tr("Give seconds from 0 to 600, with a decimal point."),
            [=](Settings& settings, const QString& text) {
                const auto value = numberBetween(text, 0, 600);
                settings.*member = fromSeconds(value.value_or(0));
                return value.has_value();
            },
            [=](const Settings& settings) { return secondsText(settings.*member); }};
}

SettingField listField(QStringList Settings::* member, bool mayBeEmpty) {
    return {Text::tr("Give a list with commas between its items."),
            [=](Settings& settings, const QString& text) {
                settings.*member = splitList(text);
                return mayBeEmpty || !(settings.*member).isEmpty();
            },
            [=](const Settings& settings) { return (settings.*member).join(','); }};
}

/// For an enumeration whose values are indices into `words`.
template <typename Value>
SettingField choiceField(Value Settings::* member, const QStringList& words) {
    return {Text::tr("Use one of %1.").arg(words.join(", ")),
            [=](Settings& settings, const QString& text) {
                const qsizetype place = words.indexOf(text.toLower());
                settings.*member = static_cast<Value>(std::max<qsizetype>(place, 0));
                return place >= 0;
            },
            [=](const Settings& settings) { return words[static_cast<int>(settings.*member)]; }};
}

std::map<QString, SettingField> settingFields() {
    return {
        {"method", choiceField(&Settings::method, {"default", "paper"})},
        {"fast", choiceField(&Settings::isFast, {"no", "yes"})},
        {"skip", wholeSecondsField(&Settings::skip, 0, 86400)},
        {"window", wholeSecondsField(&Settings::window, 4, 600)},
        {"stride", wholeSecondsField(&Settings::stride, 1, 3600)},
        {"min_speech", thresholdField(&Settings::minSpeech)},
        {"min_gaze", thresholdField(&Settings::minGaze)},
        {"features", listField(&Settings::features, false)},
        {"ignore_objects", listField(&Settings::ignoredObjects, true)},
        {"near",
         {Text::tr("Give metres from 0 to 100, with a decimal point."),
          [](Settings& settings, const QString& text) {
              const auto value = numberBetween(text, 0, 100);
              settings.nearMetres = value.value_or(0);
              return value.has_value();
          },
          [](const Settings& settings) {
              return QString::number(settings.nearMetres, 'f', QLocale::FloatingPointShortest);
          }}},
        {"clusters",
         {Text::tr("Give auto, or a whole number from %1 to %2.").arg(fewestPatterns).arg(mostPatterns),
          [](Settings& settings, const QString& text) {
              settings.clusters = wholeNumberBetween(text, fewestPatterns, mostPatterns);
              return settings.clusters || text.compare("auto", Qt::CaseInsensitive) == 0;
          },
          [](const Settings& settings) {
              return settings.clusters ? QString::number(*settings.clusters) : QString("auto");
          }}},
        {"seed",
         {Text::tr("Give a whole number from 0."),
          [](Settings& settings, const QString& text) {
              bool isNumber = false;
              settings.seed = text.toULongLong(&isNumber);
              return isNumber;
          },
          [](const Settings& settings) { return QString::number(settings.seed); }}},
    };
}

} // namespace

QStringList defaultIgnoredObjects() {
    return {"wall", "walls", "floor",      "ceiling",    "spatial mesh",
            "hand", "hands", "controller", "controllers"};
}

void Settings::set(const QString& key, const QString& value) {
    const auto fields = settingFields();
    const auto field = fields.find(key);
    if (field == fields.end()) {
        QStringList keys;
        for (const auto& entry : fields) {
            keys << entry.first;
        }
        throw InputError({Text::tr("There is no setting “%1”.").arg(key),
                          Text::tr("Use one of %1.").arg(keys.join(", "))});
    }
    Settings changed = *this;
    if (!field->second.read(changed, value.trimmed())) {
        throw InputError(
            {Text::tr("“%1” is not a value for %2.").arg(value, key), field->second.expectation});
    }
    *this = changed;
}

Settings Settings::fromJson(const QJsonObject& json) {
    Settings settings;
    for (const QString& key : json.keys()) {
        settings.set(key, json[key].toString());
    }
    return settings;
}

QJsonObject Settings::toJson() const {
    QJsonObject text;
    for (const auto& [key, field] : settingFields()) {
        text[key] = field.write(*this);
    }
    return text;
}

std::vector<Interval> Settings::windowsIn(Time duration) const {
    std::vector<Interval> windows;
    for (Time start = skip; start + window <= duration; start += stride) {
        windows.push_back({start, start + window});
    }
    return windows;
}

} // namespace murmr
