#pragma once

#include "app/shell/banner.h"
#include "widgets/model/document.h"

namespace murmr {

/// From a dropped folder to an analysed project, with the questions that come up on the way.
class ImportFlow : public QObject {
    Q_OBJECT

public:
    /// Dialogs open over the banner's window.
    ImportFlow(Document& document, Banner& banner, QObject* parent = nullptr);

    /// Opens a project, or imports folders.
    void take(const QStringList& paths);
    /// Writes the simulated study the first time.
    void openDemo();

Q_SIGNALS:
    /// The user wants the labels of this pack in the open project.
    void packReturned(const QString& path);

private:
    void openFile(const QString& path);
    void askAboutPack(const QString& path, const QString& coder);
    void importInto(const QString& project, const QStringList& folders);
    void askWhichProject(const QStringList& folders);
    void handleFailure(const QString& project, const ImportRequest& request,
                       const std::exception_ptr& failure);
    void askForProfile(const QString& project, const ImportRequest& request, const Problem& question);
    void askForSpeakers(const QString& project, const ImportRequest& request,
                        const UnmappedSpeakers::Question& question);
    void reportOutcome(const ImportRequest& request, const ImportOutcome& outcome);

    Document& m_document;
    Banner& m_banner;
    /// Saved during this import, and not yet told to the user.
    QStringList m_newProfiles;
    Worker m_previewer;
};

} // namespace murmr
