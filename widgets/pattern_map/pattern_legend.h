#pragma once

#include "widgets/model/selection.h"

#include <QListWidget>

namespace murmr {

/// The patterns with their colours and shares. The current window's is marked, and a click on one goes to
/// where it next begins.
class PatternLegend : public QListWidget {
    Q_OBJECT

public:
    explicit PatternLegend(Selection& selection, QWidget* parent = nullptr);

private:
    void listPatterns();
    void markCurrent();
    void goToNext(int cluster);

    Selection& m_selection;
};

} // namespace murmr
