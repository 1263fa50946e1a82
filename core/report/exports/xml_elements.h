#pragma once

#include <QXmlStreamWriter>

namespace murmr::report {

/// Without the characters that XML cannot hold.
QString printable(QString text);

using XmlAttributes = std::initializer_list<std::pair<const char*, QString>>;
void openElement(QXmlStreamWriter& xml, const char* name, XmlAttributes attributes = {});
void addElement(QXmlStreamWriter& xml, const char* name, XmlAttributes attributes, const QString& text = {});

} // namespace murmr::report
