#pragma once

#include "core/base/job.h"
#include "core/base/phrase.h"
#include "core/base/time.h"

#include <QCoreApplication>
#include <QString>

namespace murmr {

/// Gives code outside a QObject its translations: Text::tr("…").
/// Fill users' text in with one arg(a, b) call, since a chain would expand a "%1" inside a name.
struct Text {
    /// Use this instead of tr() for text that can end up in a problem that a project stores.
    static Phrase phrase(const char* text);

    Q_DECLARE_TR_FUNCTIONS(murmr::Text)
};

/// What a stage is doing, such as “Training the network”.
QString stageTitle(Stage stage);

/// As 3:07, or 1:02:07 from an hour on.
QString clockText(Time time);

/// The exact number of seconds, without trailing zeros and whatever the locale.
QString secondsText(Time time);

/// The trimmed items between commas, without the empty ones.
QStringList splitList(const QString& text);

/// Quotes where needed, and puts an apostrophe before text that a spreadsheet would run as a formula.
QString spreadsheetCell(const QString& text);

} // namespace murmr
