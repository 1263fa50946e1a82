#include "core/base/text.h"
#include "core/coding/intake.h"
#include "core/coding/label_file.h"
#include "core/coding/sampling.h"
#include "core/import/text/text_lines.h"
#include "core/project/coding_store.h"

namespace murmr::coding {
namespace {

/// From names to what they mean. The name that was added first wins, and an exact one before a loose one.
class Directory {
public:
    void add(const QString& name, const QString& meaning) {
        m_exact.emplace(name.normalized(QString::NormalizationForm_C), meaning);
        m_loose[name.toCaseFolded()].insert(meaning);
    }

    std::optional<QString> find(const QString& name) const {
        if (m_exact.contains(name)) {
            return m_exact.at(name);
        }
        const auto loose = m_loose.find(name.toCaseFolded());
        return loose != m_loose.end() && loose->second.size() == 1 ? std::optional(*loose->second.begin())
                                                                   : std::nullopt;
    }

private:
    std::map<QString, QString> m_exact;
    std::map<QString, std::set<QString>> m_loose;
};

class LabelImport {
public:
    LabelImport(Project& project, const Run* run, QString path, const Job& job)
        : m_project(project), m_run(run), m_path(std::move(path)), m_store(project),
          m_rows(readLabelFile(m_path, m_intake.problems, job)),
          m_codingData(loadCodingData(project, run, job.silent())) {
        std::vector<SessionEntry> entries = project.sessions();
        for (const SessionResult& session : sessionsOf(run)) {
            entries.insert(entries.begin(), session.entry);
        }
        for (const SessionEntry& entry : entries) {
            m_sessions.add(entry.name(), entry.folderName);
        }
        for (const SessionEntry& entry : entries) {
            m_sessions.add(entry.folderName, entry.folderName);
        }
        std::set<QString> folders;
        for (const LabelRow& row : m_rows) {
            folders.insert(folderOf(row));
        }
        addFrames(m_codingData.frames, folders, project, run, job);
        listPeople(entries);
    }

    Intake store(const Job& job) {
        m_project.transaction([&] {
            const bool hasPatterns = m_run != nullptr && m_run->patterns;
            const Sample unsampled = hasPatterns ? emptySampleOf(m_store, *m_run) : Sample();
            rereadRecords();
            WindowIndex index(m_codingData);
            for (const LabelRow& row : m_rows) {
                job.checkpoint();
                storeRow(row, index);
            }
            if (hasPatterns) {
                keepPredictions(unsampled, index);
            }
        });
        return m_intake;
    }

private:
    [[noreturn]] void refuse(const LabelRow& row, const QString& what, const QString& remedy) const {
        throw InputError({what, remedy, m_path, row.line});
    }

    void rereadRecords() {
        m_codingData = CodingData{Store::read(m_project), std::move(m_codingData.frames)};
    }

    void listPeople(const std::vector<SessionEntry>& entries) {
        std::map<QString, std::set<QString>> recorded;
        for (const auto& [folder, frame] : m_codingData.frames) {
            for (const auto& [person, media] : frame.people()) {
                recorded[folder].insert(person);
            }
        }
        for (const auto& [id, window] : m_codingData.windows) {
            recorded[window.place.folder].insert({window.place.a, window.place.b});
        }
        for (const SessionEntry& entry : entries) {
            for (const QString& person : recorded[entry.folderName]) {
                m_people[entry.folderName].add(entry.adjustments.nameOf(person), person);
            }
        }
        for (const auto& [folder, people] : recorded) {
            for (const QString& person : people) {
                m_people[folder].add(person, person);
            }
        }
    }

    QString folderOf(const LabelRow& row) const {
        const auto folder = m_sessions.find(row.session);
        if (!folder) {
            refuse(row, Text::tr("The project has no session “%1”.").arg(excerpt(row.session)),
                   Text::tr("Write its name as the table “sessions” has it."));
        }
        return *folder;
    }

    Place placeOf(const LabelRow& row) {
        const QString folder = folderOf(row);
        const auto personOf = [&](const QString& name) {
            const auto person = m_people[folder].find(name);
            if (!person) {
                refuse(row,
                       Text::tr("The session “%1” has no one named “%2”.").arg(row.session, excerpt(name)),
                       Text::tr("Write the pair as the table “windows” has it."));
            }
            return *person;
        };
        Place place = m_codingData.frames.at(folder).placeOf(personOf(row.a), personOf(row.b));
        if (place.a == place.b) {
            refuse(row, Text::tr("“%1” stands for both people of the pair.").arg(row.a),
                   Text::tr("Name two different people."));
        }
        return place;
    }

    QString coderOf(const LabelRow& row) {
        QString& coder = m_coders[row.coder.toCaseFolded()];
        if (coder.isEmpty()) {
            coder = m_codingData.spellingOf(row.coder);
            if (const QString objection = objectionToCoder(coder);
                !objection.isEmpty() && coder != consensus) {
                refuse(row, objection, Text::tr("Write who gave the label in the column “coder”."));
            }
            m_newCoders += m_codingData.labels.contains(coder) ? 0 : 1;
            if (m_codingData.labels.size() + m_newCoders > mostCoders) {
                refuse(row, Text::tr("There are more coders than the limit of %1.").arg(mostCoders),
                       Text::tr("Check that the column “coder” holds their names."));
            }
        }
        return coder;
    }

    CodeId codeOf(const LabelRow& row) {
        if (const Code* code = m_codingData.codeNamed(row.label)) {
            return code->id;
        }
        if (m_codingData.codes.size() >= mostCodes) {
            refuse(row, Text::tr("There are more different labels than the limit of %1.").arg(mostCodes),
                   Text::tr("Put free text into a column “comment”."));
        }
        m_intake.problems.push_back(
            {Text::tr("“%1” is no pattern's name, and becomes a code of its own.").arg(excerpt(row.label)),
             Text::tr("If it is misspelt, mend the file and add it again."), m_path, row.line});
        const CodeId id = m_store.addCode({.name = row.label});
        m_codingData.codes.push_back({id, row.label});
        m_codingData.standIns[id] = id;
        return id;
    }

    void storeRow(const LabelRow& row, WindowIndex& index) {
        const Place place = placeOf(row);
        const Time duration = m_codingData.frames.at(place.folder).duration();
        const bool isInside = !row.span.isEmpty() && row.span.start >= -timeTolerance &&
                              row.span.end <= duration + timeTolerance;
        if (!isInside && !index.find(place, row.span)) {
            refuse(row,
                   Text::tr("From %1 s to %2 s is no stretch of “%3”, which lasts %4 s.")
                       .arg(secondsText(row.span.start), secondsText(row.span.end), row.session,
                            secondsText(duration)),
                   Text::tr("Write the start and the end in seconds of session time."));
        }
        const WindowId window = index.findOrAdd(m_store, place, row.span);
        const QString coder = coderOf(row);
        const CodeId code = codeOf(row);
        const auto [earlier, isFirst] = m_taken[window].try_emplace(coder, code, row.line);
        if (isFirst) {
            takeLabel(m_intake, m_store, m_codingData, coder, window, {code, row.comment},
                      OnConflict::Replace, {.file = m_path, .line = row.line});
        } else if (earlier->second.first != code) {
            refuse(row,
                   Text::tr("Line %1 has another label of “%2” for the same window.")
                       .arg(QString::number(earlier->second.second), coder),
                   Text::tr("Keep one of the two."));
        }
    }

    /// Later runs may have other patterns than those that the labels name.
    void keepPredictions(Sample unsampled, const WindowIndex& index) {
        for (const Sample& sample : m_codingData.samples) {
            std::erase_if(m_taken, [&](const auto& taken) { return sample.clusters.contains(taken.first); });
        }
        for (const Prediction& prediction : predictionsOf(*m_run)) {
            if (const auto window = index.find(prediction.place, prediction.span);
                window && m_taken.contains(*window)) {
                unsampled.clusters[*window] = prediction.window->cluster;
            }
        }
        if (!unsampled.clusters.empty()) {
            m_store.putSample(unsampled);
        }
    }

    Project& m_project;
    const Run* m_run;
    QString m_path;
    Store m_store;
    Intake m_intake;
    std::vector<LabelRow> m_rows;
    CodingData m_codingData;
    Directory m_sessions;
    /// By folder.
    std::map<QString, Directory> m_people;
    /// By folded name.
    std::map<QString, QString> m_coders;
    std::size_t m_newCoders = 0;
    /// The code and the line of each window and coder so far.
    std::map<WindowId, std::map<QString, std::pair<CodeId, std::int64_t>>> m_taken;
};

} // namespace

Intake importLabels(Project& project, const Run* run, const QString& path, const Job& job) {
    return LabelImport(project, run, path, job).store(job);
}

} // namespace murmr::coding
