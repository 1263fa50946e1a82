#pragma once

#include <exception>
#include <functional>
#include <map>
#include <memory>
#include <stop_token>

namespace murmr {

enum class Stage { Simulate, Import, Structure, Features, Train, SelectK, Silhouette, Umap, Explain, Store };

/// Thrown out of work that was asked to stop.
struct Cancelled : std::exception {
    const char* what() const noexcept override { return "cancelled"; }
};

/// What long work gets from its caller: whether to stop, and where to report progress.
/// Copies share one job, and any thread may use them. Work calls checkpoint() or report() at least ten
/// times a second. A default Job never stops and tells no one.
class Job {
public:
    /// Gets the stage and the share of the whole job that is done, from one worker thread at a time.
    using Listener = std::function<void(Stage, double)>;

    explicit Job(std::stop_token stop = {}, Listener listener = {});

    /// Throws Cancelled once the caller has asked to stop.
    void checkpoint() const;
    /// Says that `done`, from 0 to 1, of this part is finished. Also a checkpoint.
    void report(double done) const;
    /// The stretch [from, to] of this part's progress.
    Job part(double from, double to) const;
    /// The same job without progress, for work that runs side by side.
    Job silent() const;

    /// Calls work(job) for the stretch [from, to], and adds the time that it takes to the stage.
    template <typename Work>
    auto run(Stage stage, double from, double to, Work work) const {
        const Job staged = part(from, to).entering(stage);
        const Stopwatch stopwatch(staged);
        return work(staged);
    }

    std::map<Stage, double> secondsPerStage() const;

private:
    struct Shared;

    class Stopwatch {
    public:
        explicit Stopwatch(const Job& job);
        ~Stopwatch();
        Stopwatch(const Stopwatch&) = delete;
        Stopwatch& operator=(const Stopwatch&) = delete;

    private:
        const Job& m_job;
        double m_began;
    };

    Job entering(Stage stage) const;

    std::shared_ptr<Shared> m_shared;
    Stage m_stage = Stage::Import;
    double m_from = 0;
    double m_to = 1;
};

} // namespace murmr
