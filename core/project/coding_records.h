#pragma once

#include "core/project/run.h"

#include <set>

// What a project keeps of validation. None of it depends on a run, or on a name that the user can change.

namespace murmr::coding {

enum class WindowId : std::int64_t {};
enum class CodeId : qint64 {};
enum class SampleId : std::int64_t {};

/// Every codebook has these two.
inline constexpr CodeId noneOfThese{1};
inline constexpr CodeId cannotTell{2};

/// The coder that verdicts on disagreements are kept under.
inline constexpr QLatin1String consensus("consensus");

/// A pair, by the names of the folders that it was recorded in, with a before b.
struct Place {
    QString folder;
    QString a;
    QString b;

    bool operator<(const Place& other) const {
        return std::tie(folder, a, b) < std::tie(other.folder, other.a, other.b);
    }
};

/// A time on the clock of one person's recording, so that clock corrections do not change it.
struct Anchor {
    QString person;
    /// A media file's name, or empty for the person's tables.
    QString file;
    Time own{};
    /// Where that was on the shared clock, in case the file or the person goes.
    Time shared{};
};

struct Window {
    Place place;
    Anchor start;
    Time length{};
    /// Random, so that it names the window in a pack and tells nothing else.
    QString token;
};

struct Code {
    CodeId id{};
    QString name;
    QString description;
    /// Coders can choose it.
    bool isOffered = false;
    QStringList formerNames;

    bool isFixed() const { return id == noneOfThese || id == cannotTell; }
};

struct Answer {
    CodeId code{};
    QString comment;

    bool operator==(const Answer&) const = default;
};

using Answers = std::map<WindowId, Answer>;
/// By coder.
using Shares = std::map<QString, std::set<WindowId>>;

struct SampledPattern {
    CodeId code{};
    /// In the whole study.
    std::int64_t windowCount = 0;
};

inline constexpr int defaultPercentTwice = 25;

/// Windows with what a run predicted for them. The run may be gone.
struct Sample {
    SampleId id{};
    RunId run{};
    /// Unset for windows that were not drawn, but came with imported labels.
    std::optional<std::uint64_t> seed;
    int percentTwice = defaultPercentTwice;
    /// By cluster number.
    std::vector<SampledPattern> patterns;
    std::map<WindowId, int> clusters;
    Shares shares;
};

struct Records {
    /// Codes that have come to share a name are one code.
    std::vector<Code> codes;
    /// Maps every stored code to the entry of `codes` that it is merged into.
    std::map<CodeId, CodeId> standIns;
    std::map<WindowId, Window> windows;
    /// By coder, the consensus included.
    std::map<QString, Answers> labels;
    /// Oldest first.
    std::vector<Sample> samples;
    /// From a pack's token to its coder.
    std::map<QString, QString> packs;

    const Code& code(CodeId id) const { return *std::ranges::find(codes, standIns.at(id), &Code::id); }
};

/// Names of codes and coders are the same whatever their case.
inline bool isSameName(const QString& first, const QString& second) {
    return first.compare(second, Qt::CaseInsensitive) == 0;
}

} // namespace murmr::coding
