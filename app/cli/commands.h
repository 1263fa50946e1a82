#pragma once

#include "core/base/text.h"

#include <CLI/CLI.hpp>

namespace murmr {

// Each adds a subcommand that does its work once the whole command line is parsed.
void addDemoCommand(CLI::App& program);
void addImportCommand(CLI::App& program);
void addAnalyzeCommand(CLI::App& program);
void addExportCommand(CLI::App& program);
void addModelCommand(CLI::App& program);
void addRunsCommand(CLI::App& program);
void addReportCommands(CLI::App& program);
void addCodingCommands(CLI::App& program);
void addLiveCommands(CLI::App& program);

void addPseudonymsFlag(CLI::App& command, bool& isOn);

/// Adds a positional argument or an option that is read into Qt's text types.
inline CLI::Option* addText(CLI::App& command, const std::string& name, QString& value, const QString& help) {
    return command.add_option_function<std::string>(
        name, [&value](const std::string& text) { value = QString::fromStdString(text); },
        help.toStdString());
}

inline CLI::Option* addText(CLI::App& command, const std::string& name, QStringList& values,
                            const QString& help) {
    const auto append = [&values](const std::vector<std::string>& texts) {
        std::ranges::transform(texts, std::back_inserter(values), QString::fromStdString);
    };
    // An option takes one value each time, so that it does not swallow the arguments after it.
    return command.add_option_function<std::vector<std::string>>(name, append, help.toStdString())
        ->allow_extra_args(!name.starts_with('-'));
}

} // namespace murmr
