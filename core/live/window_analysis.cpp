#include "core/live/window_analysis.h"

#include "core/recording/regards.h"
#include "core/structure/sociograms.h"
#include "core/temporal/features/feature_series.h"

namespace murmr::live {
namespace {

/// The provisional fusion weights rest on at most so many windows.
constexpr std::size_t mostFusedWindows = 100;

} // namespace

WindowAnalysis::WindowAnalysis(Settings settings, const LoadedModel* model)
    : m_settings(std::move(settings)), m_window{m_settings.skip, m_settings.skip + m_settings.window} {
    if (model != nullptr) {
        m_patterns.emplace(*model);
    }
}

Time WindowAnalysis::featureStart() const {
    const Time firstNeeded = std::min(m_window.start, m_window.end - m_settings.stride);
    const Time lookBack = m_patterns ? m_patterns->lookBack() : atSecond(contextSeconds);
    // On the grid of the offline analysis.
    return m_settings.skip +
           std::max<Time>(firstNeeded - lookBack - m_settings.skip, 0s) / stepLength * stepLength;
}

Interval WindowAnalysis::neededSpan() const {
    // So that an utterance or a fixation that reaches in is not taken for a short one.
    const auto margin =
        std::chrono::ceil<std::chrono::seconds>(std::max(m_settings.minSpeech, m_settings.minGaze));
    return {std::max<Time>(featureStart() - margin, 0s), m_window.end};
}

std::optional<WindowResult> WindowAnalysis::analyse(const Recording& streams, Adjustments adjustments) {
    const Interval needed = neededSpan();
    const Interval window = m_window;
    const auto firstStep = static_cast<std::size_t>((featureStart() - m_settings.skip) / stepLength);
    Settings local = m_settings;
    local.skip = std::chrono::floor<std::chrono::seconds>(featureStart() - needed.start);
    m_window = Clock{m_settings.stride}.toShared(window);
    if (streams.participants.size() < 2) {
        return std::nullopt;
    }

    adjustments.start = needed.start;
    adjustments.end = needed.end;
    Session stretch = prepareSession(streams, adjustments, m_settings);
    // It has no length where no one has any data.
    stretch.duration = needed.length();
    m_gazeNamesPeople = addRegards(stretch, adjustments, m_gazeNamesPeople);

    WindowResult result{streams.name};
    std::ranges::transform(stretch.members, std::back_inserter(result.people), &Member::name);
    result.structure = measure(stretch, result.people, Clock{-needed.start}.toShared(window));
    result.structure.spans = {window};
    if (m_patterns) {
        const auto newSeconds = window.start == m_settings.skip ? m_settings.window : m_settings.stride;
        m_patterns->addTo(result, {stretch, local, firstStep, static_cast<std::size_t>(newSeconds.count())});
    }

    result.provisional = {Channel::Fused};
    // Converging gaze is grouped into regions that depend on all earlier data, which a stretch lacks.
    if (streams.objects.empty() && std::ranges::any_of(stretch.members, [](const Member& member) {
            return member.gazeSource == GazeSource::Rays || member.gazeSource == GazeSource::Head;
        })) {
        result.provisional.insert(Channel::Attention);
    }
    // Facing stands in for looking only until gaze first names a person.
    if (!m_gazeNamesPeople) {
        result.provisional.insert(Channel::Addressed);
    }
    return result;
}

Structure WindowAnalysis::measure(const Session& stretch, const QStringList& people, Interval span) {
    Structure soFar;
    for (const Channel channel : allChannels) {
        if (channel == Channel::Fused) {
            continue;
        }
        GraphSeries series = measureChannel(stretch, channel, {&span, 1}, m_settings);
        if (std::ranges::any_of(series.edges, [](const Edge& edge) { return edge.coverage > 0; })) {
            m_channels.insert(channel);
        }
        if (m_channels.contains(channel)) {
            soFar.graphs[channel] = std::move(series);
        }
    }
    m_past.push_back({people, span, soFar.graphs});
    m_past.back().graphs.erase(Channel::Addressed);
    if (m_past.size() > mostFusedWindows) {
        m_past.pop_front();
    }
    soFar.fusion = fusionSoFar(people);
    return structureOver(span, soFar, stretch, m_settings);
}

std::vector<FusionTerm> WindowAnalysis::fusionSoFar(const QStringList& people) const {
    ChannelGraphs channels;
    std::vector<Interval> spans;
    for (const PastWindow& past : m_past) {
        // Maps the past window's person indices to the current ones, which shift when someone joins.
        std::vector<int> places;
        std::ranges::transform(past.people, std::back_inserter(places),
                               [&](const QString& name) { return static_cast<int>(people.indexOf(name)); });
        for (const auto& [channel, series] : past.graphs) {
            GraphSeries& all =
                channels.try_emplace(channel, static_cast<int>(people.size()), m_past.size()).first->second;
            for (int edge = 0; edge < std::ssize(series.edges); ++edge) {
                all.edge(spans.size(), places[edge / series.size], places[edge % series.size]) =
                    series.edges[edge];
            }
        }
        spans.push_back(past.span);
    }
    return fitFusion(channels, spans, 0);
}

} // namespace murmr::live
