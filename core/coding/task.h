#pragma once

#include "core/coding/coding_data.h"

namespace murmr::coding {

/// All that one coder may know: the codebook, their windows in their order, and their own answers.
/// Methods throw InputError. For one thread at a time.
class Task {
public:
    virtual ~Task() = default;

    const std::vector<Code>& codebook() const { return m_codebook; }
    /// One for each window, of which there is at least one.
    const std::vector<std::optional<Answer>>& answers() const { return m_answers; }
    /// The change is on disk when this returns. An empty answer removes the label.
    void record(std::size_t window, const std::optional<Answer>& answer) {
        write(window, answer);
        m_answers.at(window) = answer;
    }
    virtual Footage footage(std::size_t window) = 0;

protected:
    Task(std::vector<Code> codebook, std::vector<std::optional<Answer>> answers)
        : m_codebook(std::move(codebook)), m_answers(std::move(answers)) {}

private:
    virtual void write(std::size_t window, const std::optional<Answer>& answer) = 0;

    std::vector<Code> m_codebook;
    std::vector<std::optional<Answer>> m_answers;
};

/// windowsFor(), ready to be coded. Throws InputError where there are none, or their media have moved.
std::vector<WindowId> windowsToCode(const CodingData& codingData, const QString& coder);

/// The coder's share of the current sample.
std::unique_ptr<Task> taskInProject(std::shared_ptr<Project> project, const CodingData& codingData,
                                    const QString& coder);

std::unique_ptr<Task> taskInPack(const QString& path);

} // namespace murmr::coding
