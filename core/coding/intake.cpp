#include "core/coding/intake.h"

#include "core/base/text.h"
#include "core/project/coding_store.h"

namespace murmr::coding {

QString Intake::summary() const {
    QString text = Text::tr("Labels added: %1. Already there: %2.").arg(added).arg(known);
    if (replaced > 0) {
        text += ' ' + Text::tr("Replaced: %1.").arg(replaced);
    }
    if (conflicts > 0) {
        text += ' ' + Text::tr("In conflict, and left as they were: %1.").arg(conflicts);
    }
    return text;
}

void takeLabel(Intake& intake, Store& store, const CodingData& codingData, const QString& coder,
               WindowId window, const Answer& answer, OnConflict onConflict, Problem source) {
    const Answer* stored = codingData.answerOf(coder, window);
    if (stored == nullptr) {
        ++intake.added;
        store.setLabel(coder, window, answer);
        return;
    }
    const bool differs = stored->code != answer.code;
    const bool isKept = differs && onConflict == OnConflict::KeepStored;
    if (differs) {
        ++(isKept ? intake.conflicts : intake.replaced);
        source.what = (isKept ? Text::tr("%1, by %2: the project has “%3”, and the file has “%4”.")
                              : Text::tr("%1, by %2: “%4” replaces “%3”."))
                          .arg(describe(codingData.locationOf(window)), coder,
                               titleOf(codingData.code(stored->code)), titleOf(codingData.code(answer.code)));
        intake.problems.push_back(source);
    } else {
        ++intake.known;
    }
    const Answer merged{answer.code, answer.comment.isEmpty() ? stored->comment : answer.comment};
    if (!isKept && merged != *stored) {
        store.setLabel(coder, window, merged);
    }
}

} // namespace murmr::coding
