#pragma once

#include <QByteArrayList>
#include <QString>

#include <functional>
#include <map>

namespace murmr::fuzz {

/// A parser may refuse its input with InputError. Any other exception is a fault.
using Parser = std::function<void(const QByteArray&)>;

const std::map<QString, Parser>& parsers();

/// Inputs that the parser of this name accepts.
QByteArrayList seedsOf(const QString& parser);

/// Parts the files of a session in the input of the parser "session".
inline constexpr char fileSeparator = '\f';

} // namespace murmr::fuzz
