#pragma once

#include "core/project/coding_records.h"
#include "core/project/project.h"

namespace murmr::coding {

/// Writes a project's Records. A change is on disk when its call, or the Project::transaction() around it,
/// returns. Throws InputError as Project does.
class Store {
public:
    explicit Store(Project& project) : m_project(project), m_database(*project.m_database) {}

    static Records read(const Project& project);

    /// The id of the same window, where there is one.
    WindowId addWindow(const Window& window);
    CodeId addCode(const Code& code);
    void changeCode(const Code& code);
    /// The code of a pattern: the one that it has, or one that has or had its name, or a new one. From then
    /// on, the code is renamed with the pattern.
    CodeId codeOfPattern(const Run& run, int cluster);

    /// Adds one without an id, and otherwise updates it.
    SampleId putSample(const Sample& sample);
    /// An empty `answer` removes the label.
    void setLabel(const QString& coder, WindowId window, const std::optional<Answer>& answer);
    /// Returns the token of a new pack.
    QString addPack(const QString& coder);

private:
    Project& m_project;
    Database& m_database;
};

} // namespace murmr::coding
