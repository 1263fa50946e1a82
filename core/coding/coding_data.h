#pragma once

#include "core/coding/session_frame.h"

namespace murmr::coding {

inline constexpr int mostCoders = 100;
inline constexpr int mostCodes = 200;
/// Times this close count as equal, since spreadsheets round them.
inline constexpr Time timeTolerance = 10ms;

/// A stored window, expressed in the current names and the current session time.
struct WindowLocation {
    QString session;
    QString a;
    QString b;
    Interval span;

    bool operator<(const WindowLocation& other) const {
        return std::tie(session, a, b, span.start, span.end) <
               std::tie(other.session, other.a, other.b, other.span.start, other.span.end);
    }
};

/// A project's validation records, with the session frames needed to locate their windows.
struct CodingData : Records {
    /// Of every session that has a stored window, at least.
    Frames frames;

    WindowLocation locationOf(WindowId window) const;
    Footage footageOf(WindowId window) const;
    /// By session, pair and time.
    std::vector<WindowId> sorted(std::vector<WindowId> ids) const;
    /// The keys of a map, in that order.
    template <typename Value>
    std::vector<WindowId> windowsOf(const std::map<WindowId, Value>& map) const {
        std::vector<WindowId> ids;
        std::ranges::transform(map, std::back_inserter(ids), [](const auto& entry) { return entry.first; });
        return sorted(std::move(ids));
    }

    /// The newest that was drawn, or null.
    const Sample* currentSample() const;
    /// Those who have labels, without the consensus.
    QStringList coders() const;
    /// Null where the coder has not labelled it.
    const Answer* answerOf(const QString& coder, WindowId window) const;
    /// What coders choose from, with the two fixed codes last.
    std::vector<Code> codebook() const;
    /// By its name or a former one, whatever the case. Null where there is none.
    const Code* codeNamed(const QString& name) const;
    /// The spelling that the project has for a coder already, or else `name`.
    QString spellingOf(const QString& name) const;
};

/// The frames in `known` are reused instead of recomputed. They must come from the same run.
CodingData loadCodingData(const Project& project, const Run* run, const Job& job = Job(), Frames known = {});

/// The name in the user's language, which differs for the two fixed codes.
QString titleOf(const Code& code);

/// Such as group-1, A – B, 1:03–1:35.
QString describe(const WindowLocation& window);

/// Why coders cannot go by this name. Empty where they can.
QString objectionToCoder(const QString& name);

class Store;

/// Finds stored windows by their place and session time, and stores new ones.
class WindowIndex {
public:
    explicit WindowIndex(const CodingData& codingData);

    std::optional<WindowId> find(const Place& place, Interval span) const;
    WindowId findOrAdd(Store& store, const Place& place, Interval span);

private:
    const CodingData& m_codingData;
    /// For each place, maps a window's start to its end and its id.
    std::map<Place, std::multimap<Time, std::pair<Time, WindowId>>> m_windows;
};

} // namespace murmr::coding
