#pragma once

#include "core/import/speakers.h"

#include <QDialog>

class QCheckBox;
class QComboBox;

namespace murmr {

/// Asks who a file's speakers or tiers are. It can be accepted once each has an answer. Deletes itself.
class SpeakersDialog : public QDialog {
    Q_OBJECT

public:
    SpeakersDialog(const UnmappedSpeakers::Question& question, QWidget* parent);

    SpeakerMap speakers() const;
    bool holdsForAllSessions() const;

private:
    struct Row {
        QString name;
        QComboBox* person = nullptr;
        QComboBox* stream = nullptr;
    };

    QWidget* makeRows(const UnmappedSpeakers::Question& question);

    std::vector<Row> m_rows;
    QCheckBox* m_forAll;
};

} // namespace murmr
