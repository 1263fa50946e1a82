#pragma once

#include "widgets/common/controls.h"
#include "widgets/study/study_state.h"

class QGridLayout;

namespace murmr {

/// The settings of the next analysis.
class SettingsCard : public Card {
    Q_OBJECT

public:
    explicit SettingsCard(StudyState& state, QWidget* parent = nullptr);

private:
    void addField(const QString& key, const QString& title, const QString& help);
    void chooseIgnoredObjects();

    StudyState& m_state;
    QGridLayout* m_fields;
    QLabel* m_complaint;
};

} // namespace murmr
