#pragma once

#include <QDialog>

class QLineEdit;

namespace murmr {

/// The words that make gaze count as nothing, beside the study's objects that they match. Deletes itself.
class IgnoredObjectsDialog : public QDialog {
    Q_OBJECT

public:
    IgnoredObjectsDialog(QStringList objects, const QStringList& phrases, QWidget* parent);

    QStringList phrases() const;

private:
    void setIgnored(const QString& object, bool isIgnored);

    QStringList m_objects;
    QLineEdit* m_words;
};

} // namespace murmr
