#include "core/base/text.h"
#include "core/import/formats/annotations.h"
#include "core/import/limits.h"
#include "core/import/text/fault_counter.h"
#include "core/import/text/text_lines.h"
#include "core/import/text/time_reader.h"
#include "core/import/text/xml_elements.h"

#include <QHash>

namespace murmr {
namespace {

struct ElanAnnotation {
    QString id;
    /// Either two time slots, or the annotation whose time this one shares.
    QString startSlot;
    QString endSlot;
    QString parent;
    Label label;
};

struct ElanTier {
    QString name;
    QString participant;
    std::vector<ElanAnnotation> annotations;
};

class ElanDocument {
public:
    explicit ElanDocument(QString path) : m_path(std::move(path)) {}

    void parse(const Job& job) {
        const auto input = openInput(m_path, largestAnnotation);
        XmlElements elements(*input, m_path);
        QXmlStreamReader& xml = elements.xml();
        if (elements.next() && xml.name() != u"ANNOTATION_DOCUMENT") {
            xml.raiseError(Text::tr("It has no ANNOTATION_DOCUMENT."));
        }
        while (elements.next()) {
            job.checkpoint();
            readElement(elements);
        }
        if (xml.hasError()) {
            throw InputError({Text::phrase("This is not a whole ELAN file: %1").arg(xml.errorString()),
                              Text::phrase("Save it again from ELAN."), m_path, xml.lineNumber()});
        }
    }

    FileContent content() {
        for (const ElanTier& tier : m_tiers) {
            placeUnalignedSlots(tier.annotations);
            for (const ElanAnnotation& annotation : tier.annotations) {
                m_byId.insert(annotation.id, &annotation);
            }
        }
        FileContent content;
        FaultCounter withoutTime;
        for (const ElanTier& source : m_tiers) {
            Tier tier{.participant = source.participant};
            for (const ElanAnnotation& annotation : source.annotations) {
                if (const std::optional<Interval> span = spanOf(&annotation)) {
                    tier.labels.push_back({*span, annotation.label.text, annotation.label.line});
                } else {
                    withoutTime.add(annotation.label.line);
                }
            }
            content.tracks.push_back({source.name, std::move(tier)});
        }
        withoutTime.report(content.problems, m_path,
                           Text::phrase("Annotations without a time were dropped: %1."));
        return content;
    }

private:
    void readElement(XmlElements& elements) {
        QXmlStreamReader& xml = elements.xml();
        const QXmlStreamAttributes attributes = xml.attributes();
        const auto value = [&](const char* name) { return attributes.value(QLatin1String(name)).toString(); };
        if (xml.name() == u"HEADER" && !value("TIME_UNITS").isEmpty() &&
            value("TIME_UNITS") != "milliseconds") {
            xml.raiseError(Text::tr("Its times are not in milliseconds."));
        } else if (xml.name() == u"TIME_SLOT" && !value("TIME_VALUE").isEmpty()) {
            const auto [outcome, time] =
                TimeReader(TimeUnit::Milliseconds).read(value("TIME_VALUE").toStdString());
            if (outcome != TimeReader::Outcome::Read) {
                xml.raiseError(Text::tr("“%1” is not a time.").arg(excerpt(value("TIME_VALUE"))));
            }
            m_slots.insert(value("TIME_SLOT_ID"), time);
        } else if (xml.name() == u"TIER") {
            if (m_tiers.size() == mostSpeakers) {
                throw InputError(tooManySpeakersProblem(m_path, xml.lineNumber()));
            }
            m_tiers.push_back(
                {checkedName(value("TIER_ID"), m_path, xml.lineNumber()), value("PARTICIPANT")});
        } else if (m_tiers.empty()) {
            return;
        } else if (xml.name() == u"ALIGNABLE_ANNOTATION" || xml.name() == u"REF_ANNOTATION") {
            m_tiers.back().annotations.push_back({value("ANNOTATION_ID"),
                                                  value("TIME_SLOT_REF1"),
                                                  value("TIME_SLOT_REF2"),
                                                  value("ANNOTATION_REF"),
                                                  {.line = xml.lineNumber()}});
        } else if (xml.name() == u"ANNOTATION_VALUE" && !m_tiers.back().annotations.empty()) {
            m_tiers.back().annotations.back().label.text = elements.text().trimmed();
        }
    }

    /// Where an interval is subdivided without times, ELAN shows its parts as equally long.
    void placeUnalignedSlots(const std::vector<ElanAnnotation>& annotations) {
        for (auto first = annotations.begin(); first != annotations.end();) {
            auto last = first;
            while (!m_slots.contains(last->endSlot) && last + 1 != annotations.end() &&
                   (last + 1)->startSlot == last->endSlot) {
                ++last;
            }
            if (m_slots.contains(first->startSlot) && m_slots.contains(last->endSlot)) {
                const Interval whole{m_slots.value(first->startSlot), m_slots.value(last->endSlot)};
                for (auto part = first; part != last; ++part) {
                    m_slots.insert(part->endSlot,
                                   whole.start + whole.length() / (last - first + 1) * (part - first + 1));
                }
            }
            first = last + 1;
        }
    }

    std::optional<Interval> spanOf(const ElanAnnotation* annotation) const {
        // References may run in a circle.
        for (int step = 0; step < deepestNesting && annotation != nullptr && !annotation->parent.isEmpty();
             ++step) {
            annotation = m_byId.value(annotation->parent);
        }
        if (annotation == nullptr || !m_slots.contains(annotation->startSlot) ||
            !m_slots.contains(annotation->endSlot)) {
            return std::nullopt;
        }
        return Interval{m_slots[annotation->startSlot], m_slots[annotation->endSlot]};
    }

    QString m_path;
    QHash<QString, Time> m_slots;
    std::vector<ElanTier> m_tiers;
    QHash<QString, const ElanAnnotation*> m_byId;
};

} // namespace

FileContent readElan(const QString& path, const Job& job) {
    ElanDocument document(path);
    document.parse(job);
    return document.content();
}

} // namespace murmr
