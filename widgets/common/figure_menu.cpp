#include "widgets/common/figure_menu.h"

#include "core/base/output_file.h"
#include "core/base/problem.h"
#include "core/base/text.h"
#include "widgets/common/theme.h"

#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QFileDialog>
#include <QLocale>
#include <QMessageBox>
#include <QPainter>
#include <QPdfWriter>
#include <QPointer>
#include <QSvgGenerator>

namespace murmr {
namespace {

constexpr const char* savingMark = "isBeingSaved";
constexpr int pixelsPerPoint = 3;

void paintFigure(QWidget& figure, QPaintDevice& device) {
    QPainter painter(&device);
    painter.fillRect(figure.rect(), theme().surface);
    figure.setProperty(savingMark, true);
    figure.render(&painter, {}, {}, QWidget::DrawChildren);
    figure.setProperty(savingMark, false);
}

QImage imageOf(QWidget& figure) {
    QImage image(figure.size() * pixelsPerPoint, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelsPerPoint);
    paintFigure(figure, image);
    return image;
}

QByteArray encodedFigure(QWidget& figure, const QString& path) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    const QString format = QFileInfo(path).suffix().toLower();
    if (format == "png") {
        imageOf(figure).save(&buffer, "PNG");
    } else if (format == "svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(figure.logicalDpiX());
        svg.setSize(figure.size());
        svg.setViewBox(figure.rect());
        paintFigure(figure, svg);
    } else if (format == "pdf") {
        QPdfWriter pdf(&buffer);
        pdf.setResolution(figure.logicalDpiX());
        pdf.setPageSize(QPageSize(QSizeF(figure.size()) / figure.logicalDpiX(), QPageSize::Inch, {},
                                  QPageSize::ExactMatch));
        pdf.setPageMargins({});
        paintFigure(figure, pdf);
    } else {
        throw InputError({Text::tr("The name does not say which format to save."),
                          Text::tr("End it in .png, .svg or .pdf."), path});
    }
    return buffer.data();
}

QString tabSeparated(const QAbstractItemModel& model) {
    QStringList lines;
    for (int row = -1; row < model.rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < model.columnCount(); ++column) {
            const QModelIndex index = model.index(row, column);
            const QVariant check = index.data(Qt::CheckStateRole);
            const QVariant value =
                check.isValid() ? QVariant(check.toInt() == Qt::Checked ? 1 : 0) : index.data(Qt::EditRole);
            const QString text =
                (row < 0 ? model.headerData(column, Qt::Horizontal) : value).toString().simplified();
            bool isNumber = false;
            QLocale().toDouble(text, &isNumber);
            cells << (isNumber ? text : spreadsheetCell(text));
        }
        lines << cells.join('\t');
    }
    return lines.join('\n') + '\n';
}

} // namespace

void saveFigure(QWidget& figure, const QString& path) {
    const QByteArray bytes = encodedFigure(figure, path);
    writeWholeFile(path, [&](QIODevice& file) { writeBytes(file, bytes); });
}

bool isBeingSaved(const QWidget& widget) {
    for (const QWidget* part = &widget; part != nullptr; part = part->parentWidget()) {
        if (part->property(savingMark).toBool()) {
            return true;
        }
    }
    return false;
}

void askToSaveFigure(QWidget& figure) {
    QFileDialog dialog(figure.window(), Text::tr("Save the figure"), {},
                       "PNG (*.png);;SVG (*.svg);;PDF (*.pdf)");
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("png");
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&](const QString& filter) { dialog.setDefaultSuffix(filter.left(3).toLower()); });
    try {
        if (const QPointer stillThere(&figure); dialog.exec() == QDialog::Accepted && !stillThere.isNull()) {
            saveFigure(figure, dialog.selectedFiles().front());
        }
    } catch (const InputError& error) {
        QMessageBox box(QMessageBox::Warning, dialog.windowTitle(), error.problem().toString(),
                        QMessageBox::Ok, figure.window());
        box.setTextFormat(Qt::PlainText);
        box.exec();
    }
}

void offerAsFigure(QWidget* figure) {
    figure->setContextMenuPolicy(Qt::ActionsContextMenu);
    figure->addAction(Text::tr("Save as a Figure…"), figure, [figure] { askToSaveFigure(*figure); });
    figure->addAction(Text::tr("Copy as an Image"), figure,
                      [figure] { QApplication::clipboard()->setImage(imageOf(*figure)); });
}

void offerCopy(QAbstractItemView* table) {
    table->setContextMenuPolicy(Qt::ActionsContextMenu);
    QAction* copy = table->addAction(Text::tr("Copy the Table"), QKeySequence::Copy, table, [table] {
        QApplication::clipboard()->setText(tabSeparated(*table->model()));
    });
    copy->setShortcutContext(Qt::WidgetShortcut);
}

} // namespace murmr
