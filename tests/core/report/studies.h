#pragma once

#include "core/analysis/analyse.h"
#include "core/demo/simulation.h"
#include "core/report/content/content.h"
#include "core/report/privacy/pseudonyms.h"

#include <QTemporaryDir>

namespace murmr::test {

/// An analysed project in a folder of its own.
class AnalysedStudy {
public:
    explicit AnalysedStudy(const std::vector<Recording>& recordings,
                           AnalysisScope scope = AnalysisScope::Structure);

    QString path(const QString& relative) const { return m_folder.filePath(relative); }
    Project& project() { return m_project; }
    /// Of a table without quoted cells, by column name.
    std::vector<std::map<QString, QString>> table(const QString& name,
                                                  const report::Pseudonyms& names = {}) const;

private:
    QTemporaryDir m_folder;
    Project m_project;
};

/// Two simulated sessions with patterns and two coders' simulated labels. Made once; not to be changed.
AnalysedStudy& codedStudy();

/// All that a section says, a line for each paragraph, item, row and caption.
QString wordsOf(const report::Section& section);
QString wordsOf(const report::Report& report);

} // namespace murmr::test

#define MURMR_SAYS(words, phrase)                                                                            \
    QVERIFY2((words).contains(phrase), qPrintable((phrase) + (" is not in:\n" + (words))))
