#include "app/shell/workspaces.h"
#include "core/base/text.h"
#include "widgets/common/theme.h"
#include "widgets/study/problems_card.h"
#include "widgets/study/session_card.h"
#include "widgets/study/sessions_card.h"
#include "widgets/study/settings_card.h"

#include <QSplitter>

namespace murmr {
namespace {

SessionCard::Page pageThatMends(const Problem& problem, const SessionOverview* session) {
    const auto hasFile = [&](const PersonOverview& person) {
        return std::ranges::count(person.media, problem.file, &MediaFile::path) > 0;
    };
    if (problem.topic == Problem::Topic::Clocks ||
        (session != nullptr && std::ranges::any_of(session->people, hasFile))) {
        return SessionCard::Page::Clocks;
    }
    return problem.topic == Problem::Topic::People ? SessionCard::Page::People : SessionCard::Page::Coverage;
}

} // namespace

Workspace makeStudyWorkspace(const WorkspaceContext& context) {
    auto* state = new StudyState(context.document);
    auto* session = new SessionCard(*state);
    auto* problems = new ProblemsCard(*state);
    QObject::connect(problems, &ProblemsCard::chosen, session, [=](const Problem& problem) {
        session->showPage(pageThatMends(problem, state->overview()));
    });

    auto* left = new QWidget;
    auto* column = new QVBoxLayout(left);
    column->setContentsMargins({});
    column->setSpacing(spacing::medium);
    column->addWidget(new SessionsCard(*state), 1);
    column->addWidget(new SettingsCard(*state));

    QSplitter* workspace = splitterOf(
        Qt::Horizontal, {{left, 38}, {splitterOf(Qt::Vertical, {{session, 66}, {problems, 34}}), 62}});
    // The last child is destroyed last, after the views that read it.
    state->setParent(workspace);
    return {Text::tr("Study"), workspace};
}

} // namespace murmr
