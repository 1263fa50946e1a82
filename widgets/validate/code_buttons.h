#pragma once

#include "core/project/coding_records.h"

#include <QScrollArea>

class QPushButton;

namespace murmr {

/// The key that gives the code at this place of a codebook: 1 to 9, then letters, and 0 for "cannot tell".
/// Empty once they run out.
QString keyForCode(const coding::Code& code, std::size_t place);

/// The codebook as a button for each code, with its key and its description.
class CodeButtons : public QScrollArea {
    Q_OBJECT

public:
    explicit CodeButtons(int columns, QWidget* parent = nullptr);

    void setCodes(const std::vector<coding::Code>& codes);
    void mark(std::optional<coding::CodeId> code);
    /// False for a key that is no code's. A key that is held down counts once.
    bool followKey(const QKeyEvent& event);

    QSize sizeHint() const override;

Q_SIGNALS:
    void chosen(murmr::coding::CodeId code);

private:
    int m_columns;
    std::map<coding::CodeId, QPushButton*> m_buttons;
    std::map<QString, coding::CodeId> m_keys;
};

} // namespace murmr
