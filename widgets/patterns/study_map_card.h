#pragma once

#include "widgets/common/controls.h"
#include "widgets/model/selection.h"

class QComboBox;
class QListWidget;

namespace murmr {

class PatternMap;

/// The map at full size: coloured by pattern, session, condition or a feature, and with what was lassoed.
class StudyMapCard : public Card {
    Q_OBJECT

public:
    StudyMapCard(const Document& document, Selection& selection, QWidget* parent = nullptr);

Q_SIGNALS:
    /// The selected window should be opened.
    void windowChosen();

private:
    void listColourings();
    void applyColouring();
    void colourByGroup(const std::function<QString(const SessionResult&)>& groupOf);
    void colourByFeature(std::size_t feature);
    void addKey(const QColor& colour, const QString& text);
    void describeMarked();
    void openNextMarked();

    const Document& m_document;
    Selection& m_selection;
    PatternMap* m_map;
    QComboBox* m_colourings;
    QListWidget* m_keys;
    QLabel* m_marked;
    QPushButton* m_openMarked;
    Worker m_worker;
};

} // namespace murmr
