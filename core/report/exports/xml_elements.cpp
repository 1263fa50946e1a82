#include "core/report/exports/xml_elements.h"

#include <QRegularExpression>

namespace murmr::report {

QString printable(QString text) {
    static const QRegularExpression unprintable(R"([\x00-\x08\x0B\x0C\x0E-\x1F\x{FFFE}\x{FFFF}])");
    return text.replace(unprintable, " ");
}

void openElement(QXmlStreamWriter& xml, const char* name, XmlAttributes attributes) {
    xml.writeStartElement(name);
    for (const auto& [key, value] : attributes) {
        xml.writeAttribute(key, printable(value));
    }
}

void addElement(QXmlStreamWriter& xml, const char* name, XmlAttributes attributes, const QString& text) {
    openElement(xml, name, attributes);
    if (!text.isEmpty()) {
        xml.writeCharacters(printable(text));
    }
    xml.writeEndElement();
}

} // namespace murmr::report
