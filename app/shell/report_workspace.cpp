#include "app/shell/project_places.h"
#include "app/shell/workspaces.h"
#include "core/base/text.h"
#include "widgets/report/report_page.h"

namespace murmr {

Workspace makeReportWorkspace(const WorkspaceContext& context) {
    return {Text::tr("Report"), new report::ReportPage(context.document, context.selection, savedProfiles)};
}

} // namespace murmr
