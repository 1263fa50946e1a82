#pragma once

#include <QUndoCommand>

#include <functional>

namespace murmr {

/// A step on the undo stack, which calls apply(after) to be done and apply(before) to be undone.
class Edit : public QUndoCommand {
public:
    template <typename Value, typename Apply>
    Edit(const QString& action, const Value& before, const Value& after, const Apply& apply)
        : QUndoCommand(action), m_undo([=] { apply(before); }), m_redo([=] { apply(after); }) {}

    void undo() override { m_undo(); }
    void redo() override { m_redo(); }

private:
    std::function<void()> m_undo;
    std::function<void()> m_redo;
};

} // namespace murmr
