#pragma once

#include <QWidget>

class QAbstractItemView;

namespace murmr {

/// Gives the widget a context menu that saves or copies it as a figure.
void offerAsFigure(QWidget* figure);
/// Asks for a file, and saves the widget there.
void askToSaveFigure(QWidget& figure);

/// As PNG, SVG or PDF, by the file's suffix, through the widget's own painting. Throws InputError.
void saveFigure(QWidget& figure, const QString& path);
/// True during a save, when a widget that leaves its drawing on screen to another must paint itself.
bool isBeingSaved(const QWidget& widget);

/// Lets Ctrl+C and the context menu copy the whole table, ready to paste into a spreadsheet.
void offerCopy(QAbstractItemView* table);

} // namespace murmr
