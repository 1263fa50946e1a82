#include "core/base/problem.h"

#include <QDir>

namespace murmr {

QString Problem::toString() const {
    QString place = QDir::toNativeSeparators(file);
    if (line > 0) {
        place += ':' + QString::number(line);
    }
    if (place.isEmpty()) {
        place = participant.isEmpty() ? session : session + '/' + participant;
    }
    return (place.isEmpty() ? place : place + ": ") + what.then(remedy).text();
}

InputError::InputError(Problem problem)
    : std::runtime_error(problem.toString().toStdString()), m_problem(std::move(problem)) {}

} // namespace murmr
