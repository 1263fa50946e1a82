#pragma once

#include "widgets/common/controls.h"
#include "widgets/model/document.h"

namespace murmr {

/// The project's runs, to reopen or delete, and the way to save a model or apply one.
class RunsCard : public Card {
    Q_OBJECT

public:
    explicit RunsCard(Document& document, QWidget* parent = nullptr);

private:
    void askToDelete(RunId id);

    Document& m_document;
};

} // namespace murmr
