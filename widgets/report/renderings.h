#pragma once

#include "core/report/content/content.h"
#include "core/report/content/render_request.h"

// These need a QApplication that prepareForPrint() has set up.

namespace murmr::report {

/// Sets the light look and the font that reports have on any desktop.
void prepareForPrint();

/// On A4 pages.
QByteArray pdfOf(const Report& report);
/// The PDF's pages.
std::vector<QImage> pageImagesOf(const Report& report);
/// One file, without scripts or anything to fetch.
QByteArray htmlOf(const Report& report);

/// Does what murmr-report is asked for. Throws InputError.
void produce(const RenderRequest& request);

} // namespace murmr::report
