#include "app/shell/workspaces.h"
#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/validate/cards.h"

#include <QStackedWidget>
#include <QTabBar>

namespace murmr {
namespace {

QWidget* makeSamplePage(CodingModel& model) {
    auto* left = new QWidget;
    auto* column = new QVBoxLayout(left);
    column->setContentsMargins({});
    column->setSpacing(spacing::medium);
    column->addWidget(makeSampleCard(model));
    column->addWidget(makeCodebookCard(model), 1);
    return splitterOf(Qt::Horizontal, {{left, 58}, {makeCodersCard(model), 42}});
}

} // namespace

Workspace makeValidateWorkspace(const WorkspaceContext& context) {
    auto* sheet = new QWidget;
    CodingModel* model = &context.coding;
    const WindowOpener explore = [model, context](const std::vector<coding::WindowId>& windows) {
        if (selectWindows(context.selection, model->codingData(), windows)) {
            context.open(Workspace::Id::Explore);
        } else {
            Q_EMIT context.document.failed(
                {Text::tr("The current run does not have this pair."),
                 Text::tr("Include the session and both people, and analyse again.")});
        }
    };

    auto* pages = new QStackedWidget;
    QTabBar* tabs = tabsFor(pages, Text::tr("Step"),
                            {{Text::tr("Sample"), makeSamplePage(*model)},
                             {Text::tr("Disagreements"), makeDisagreementsPage(*model, explore)},
                             {Text::tr("Results"), makeResultsPage(*model, explore)}});
    tabs->setProperty("role", "pages");

    auto* layout = new QVBoxLayout(sheet);
    layout->setContentsMargins({});
    layout->addWidget(pages, 1);
    layout->addWidget(makeReportStrip(*model));
    return {Text::tr("Validate"), sheet, tabs};
}

} // namespace murmr
