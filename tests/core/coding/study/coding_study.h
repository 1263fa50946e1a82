#pragma once

#include "core/coding/intake.h"

#include <QImage>
#include <QTemporaryDir>

namespace murmr::test {

/// A project with the sessions lab-north and lab-south, in which Ada, Ben and Cyd spend a minute. Its windows
/// last 10 s, and have the patterns Red, Green and Blue in turn. The videos have that colour.
class CodingStudy {
public:
    enum class Media { None, Videos };

    explicit CodingStudy(Media media = Media::None);

    QString path(const QString& name) const { return m_folder.filePath(name); }
    QString videoOf(const QString& session, const QString& person) const;

    /// Stores a run of the sessions as they are now, with the clusters `shift` places on.
    void analyse(const QStringList& names = {"Red", "Green", "Blue"}, int shift = 0);
    void adjust(const QString& folder, const std::function<void(Adjustments&)>& change);
    void putSession(const QString& folder);
    coding::CodingData codingData() const;
    /// Imports a table with these rows under the usual header.
    coding::Intake import(const QByteArray& rows);
    coding::Intake importFile(const QByteArray& bytes);

private:
    QTemporaryDir m_folder;
    Media m_media;

public:
    std::shared_ptr<Project> project;
    Run run;
};

/// 0, 1 or 2 for a picture that is mostly red, green or blue.
int colourOf(const QImage& image);

} // namespace murmr::test
