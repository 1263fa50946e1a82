#include "widgets/common/initials.h"

#include <QRegularExpression>

namespace murmr {

QString initialsOf(const QString& name) {
    static const QRegularExpression firstAndNumber(R"(^(\X).*?(\d{0,2})$)",
                                                   QRegularExpression::DotMatchesEverythingOption);
    return name.size() <= 3 ? name : QString(name).replace(firstAndNumber, R"(\1\2)");
}

} // namespace murmr
