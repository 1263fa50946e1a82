#pragma once

#include <QXmlStreamReader>

namespace murmr {

/// The elements of an XML document in order, within limits: entities may not expand, and nesting past
/// deepestNesting throws InputError. Other errors end the document, and stay in xml().
class XmlElements {
public:
    XmlElements(QIODevice& input, QString path);

    bool next();
    /// Reads the element to its end, and gives its text without that of its children.
    QString text();
    QXmlStreamReader& xml() { return m_xml; }

private:
    bool advance();

    QXmlStreamReader m_xml;
    QString m_path;
    int m_depth = 0;
};

} // namespace murmr
