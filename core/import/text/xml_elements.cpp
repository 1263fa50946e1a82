#include "core/import/text/xml_elements.h"

#include "core/base/problem.h"
#include "core/base/text.h"
#include "core/import/limits.h"

namespace murmr {

XmlElements::XmlElements(QIODevice& input, QString path) : m_xml(&input), m_path(std::move(path)) {
    m_xml.setEntityExpansionLimit(0);
}

bool XmlElements::next() {
    while (advance()) {
        if (m_xml.isStartElement()) {
            return true;
        }
    }
    return false;
}

QString XmlElements::text() {
    QString text;
    for (const int own = m_depth; advance() && m_depth >= own;) {
        if (m_depth == own && m_xml.isCharacters()) {
            text += m_xml.text();
        }
    }
    return text;
}

bool XmlElements::advance() {
    if (m_xml.atEnd()) {
        return false;
    }
    m_xml.readNext();
    m_depth += static_cast<int>(m_xml.isStartElement()) - static_cast<int>(m_xml.isEndElement());
    if (m_depth > deepestNesting) {
        throw InputError(
            {Text::phrase("The XML is nested deeper than the limit of %1 levels.").arg(deepestNesting),
             Text::phrase("Copy or export it again."), m_path});
    }
    return true;
}

} // namespace murmr
