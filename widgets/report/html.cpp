#include "core/base/language.h"
#include "core/report/exports/xml_elements.h"
#include "widgets/report/pictures.h"
#include "widgets/report/renderings.h"

#include <QBuffer>
#include <QFile>

namespace murmr::report {
namespace {

QString escaped(const QString& text) {
    return printable(text).toHtmlEscaped();
}

/// Nothing for empty text.
QString tagged(const QString& tag, const QString& text, const QString& style = {}) {
    const QString opening = style.isEmpty() ? tag : tag + " class=\"" + style + '"';
    return text.isEmpty() ? QString() : '<' + opening + '>' + escaped(text) + "</" + tag + '>';
}

QString markup(const Paragraph& paragraph) {
    return paragraph.tone == Paragraph::Tone::Heading
               ? tagged("h3", paragraph.text)
               : tagged("p", paragraph.text,
                        std::array{"", "quiet", "caution"}.at(static_cast<int>(paragraph.tone)));
}

QString markup(const ItemList& items) {
    QString html = "<dl>";
    for (const ListItem& item : items) {
        html += "<dt>" + escaped(item.lead) + "</dt><dd>" + escaped(item.text) + "</dd>";
    }
    return html + "</dl>";
}

QString markup(const Grid& grid) {
    const auto rowOf = [&](const QString& tag, const QStringList& cells) {
        QString row = "<tr>";
        for (int column = 0; column < cells.size(); ++column) {
            row += tagged(tag, cells[column].isEmpty() ? " " : cells[column],
                          grid.textColumns.contains(column) ? "" : "number");
        }
        return row + "</tr>\n";
    };
    QString html = "<div class=\"table\"><table><thead>" + rowOf("th", grid.columns) + "</thead><tbody>";
    for (const QStringList& row : grid.rows) {
        html += rowOf("td", row);
    }
    return html + "</tbody></table></div>";
}

QString pictureMarkup(const Figure& figure, double width) {
    const QString description = escaped(figure.title.isEmpty() ? figure.caption : figure.title);
    if (const auto* still = std::get_if<QImage>(&figure.drawing)) {
        QBuffer jpeg;
        still->save(&jpeg, "JPEG", 85);
        return "<img alt=\"" + description + "\" src=\"data:image/jpeg;base64," +
               QString::fromLatin1(jpeg.data().toBase64()) + "\">";
    }
    const QString svg = QString::fromUtf8(svgOf(pictureOf(figure.drawing, width)));
    return R"(<div role="img" aria-label=")" + description + "\">" + svg.mid(svg.indexOf("<svg")) + "</div>";
}

QString markup(const FigureRow& row) {
    QString html = QString("<div class=\"figures of-%1\">").arg(row.columns);
    for (const Figure& figure : row.figures) {
        html += "<figure>" + tagged("h3", figure.title) + pictureMarkup(figure, figureWidthIn(row)) +
                tagged("figcaption", figure.caption) + "</figure>";
    }
    return html + "</div>";
}

} // namespace

QByteArray htmlOf(const Report& report) {
    QFile style(":/report/report.css");
    const QString css = style.open(QIODevice::ReadOnly) ? QString::fromUtf8(style.readAll()) : QString();
    QString html = "<!DOCTYPE html>\n<html lang=\"" + currentLanguage().replace('_', '-') + R"(">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<link rel="icon" href="data:,">
)" + tagged("title", report.title) +
                   "\n<style>\n" + css + "</style>\n</head>\n<body><main>\n" + tagged("h1", report.title) +
                   tagged("p", report.subtitle, "subtitle");
    for (const Section& section : report.sections) {
        html += "\n<section id=\"" + section.key + "\">" + tagged("h2", section.title);
        for (const Block& block : section.blocks) {
            html += '\n' + std::visit([](const auto& kind) { return markup(kind); }, block);
        }
        html += "</section>";
    }
    return (html + tagged("footer", report.footer) + "\n</main></body></html>\n").toUtf8();
}

} // namespace murmr::report
