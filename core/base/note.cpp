#include "core/base/note.h"

#include <QDir>

namespace murmr {

QString Note::toString() const {
    QString place = QDir::toNativeSeparators(file);
    if (line > 0) {
        place += ':' + QString::number(line);
    }
    if (place.isEmpty()) {
        place = participant.isEmpty() ? session : session + '/' + participant;
    }
    return (place.isEmpty() ? place : place + ": ") + what.then(remedy).text();
}

InputError::InputError(Note note)
    : std::runtime_error(note.toString().toStdString()), m_note(std::move(note)) {}

} // namespace murmr
