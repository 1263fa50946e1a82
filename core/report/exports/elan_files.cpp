#include "core/base/text.h"
#include "core/report/exports/open_formats.h"
#include "core/report/exports/xml_elements.h"

#include <QDir>
#include <QJsonDocument>
#include <QMimeDatabase>

namespace murmr::report {
namespace {

struct Annotation {
    Interval span;
    QString text;
};

struct AnnotationTier {
    QString name;
    /// Set for speech.
    QString speaker;
    std::vector<Annotation> annotations;
};

Time inMilliseconds(Time time) {
    return std::chrono::round<std::chrono::milliseconds>(std::max<Time>(time, 0s));
}

QString elanTime(Time time) {
    return QString::number(inMilliseconds(time) / 1ms);
}

/// An ELAN tier takes no overlaps, so what overlaps goes to further tiers.
void addTiers(std::vector<AnnotationTier>& tiers, AnnotationTier all) {
    std::ranges::stable_sort(all.annotations, {},
                             [](const Annotation& annotation) { return annotation.span.start; });
    std::vector<AnnotationTier> layers{{all.name, all.speaker}};
    for (const Annotation& annotation : all.annotations) {
        if (inMilliseconds(annotation.span.end) == inMilliseconds(annotation.span.start)) {
            continue;
        }
        auto layer = std::ranges::find_if(layers, [&](const AnnotationTier& tier) {
            return tier.annotations.empty() || tier.annotations.back().span.end <= annotation.span.start;
        });
        if (layer == layers.end()) {
            layer = layers.insert(layer, {all.name + ' ' + QString::number(layers.size() + 1)});
        }
        layer->annotations.push_back(annotation);
    }
    tiers.insert(tiers.end(), layers.begin(), layers.end());
}

void addLabelTiers(std::vector<AnnotationTier>& tiers, const coding::CodingData& codingData,
                   const QString& folderName, const Pseudonyms& names) {
    std::map<QString, std::vector<Annotation>> byTier;
    for (const auto& [coder, answers] : codingData.labels) {
        for (const auto& [window, answer] : answers) {
            if (codingData.windows.at(window).place.folder == folderName) {
                const coding::WindowLocation where = codingData.locationOf(window);
                byTier[QString("%1 – %2 labels by %3").arg(where.a, where.b, coder)].push_back(
                    {where.span, names.inText(codingData.code(answer.code).name)});
            }
        }
    }
    for (const auto& [name, annotations] : byTier) {
        addTiers(tiers, {name, {}, annotations});
    }
}

std::vector<AnnotationTier> speechAndPatternTiers(const Run& run, std::size_t session,
                                                  const Session& streams) {
    std::vector<AnnotationTier> tiers;
    for (const Member& member : streams.members) {
        AnnotationTier tier{member.name + " speech", member.name};
        for (const Interval segment : member.speech) {
            tier.annotations.push_back({segment, "speech"});
        }
        if (!member.speechCoverage.isEmpty()) {
            addTiers(tiers, tier);
        }
    }
    if (run.patterns && run.patterns->phases.size() > 1) {
        AnnotationTier tier{"phases"};
        for (const Episode& episode : run.patterns->episodesOf(session, wholeGroup)) {
            tier.annotations.push_back({episode.span, run.patterns->phases[episode.cluster].name});
        }
        addTiers(tiers, tier);
    }
    for (int pair = 0; const Dyad& dyad : streams.dyads) {
        AnnotationTier tier{QString("%1 – %2 patterns")
                                .arg(streams.members[dyad.pair.a].name, streams.members[dyad.pair.b].name)};
        for (std::size_t cluster = 0; const IntervalSet& spans : patternSpansOf(run, session, pair++)) {
            for (const Interval span : spans) {
                tier.annotations.push_back({span, run.patterns->clusters[cluster].name});
            }
            ++cluster;
        }
        if (!tier.annotations.empty()) {
            addTiers(tiers, tier);
        }
    }
    return tiers;
}

void linkMedia(QXmlStreamWriter& xml, const Session& streams, const QDir& folder, Problems& problems) {
    for (const Member& member : streams.members) {
        for (const MediaFile& file : member.media) {
            if (file.span().start > coding::timeTolerance) {
                problems.push_back(
                    {Text::tr("ELAN cannot link a file that starts after the session does."), {}, file.path});
                continue;
            }
            // ELAN turns to the relative address where it does not find the other.
            const QString relative = folder.relativeFilePath(file.path);
            addElement(xml, "MEDIA_DESCRIPTOR",
                       {{"MEDIA_URL", relative},
                        {"RELATIVE_MEDIA_URL", relative.startsWith("../") ? relative : "./" + relative},
                        {"MIME_TYPE",
                         QMimeDatabase().mimeTypeForFile(file.path, QMimeDatabase::MatchExtension).name()},
                        {"TIME_ORIGIN", elanTime(file.clock.toOwn(0s))}});
        }
    }
}

void addAnnotations(QXmlStreamWriter& xml, const std::vector<AnnotationTier>& tiers) {
    const auto slot = [](int annotation, int end) {
        return "ts" + QString::number(2 * annotation + end + 1);
    };
    openElement(xml, "TIME_ORDER");
    for (int count = 0; const AnnotationTier& tier : tiers) {
        for (const Annotation& annotation : tier.annotations) {
            addElement(xml, "TIME_SLOT",
                       {{"TIME_SLOT_ID", slot(count, 0)}, {"TIME_VALUE", elanTime(annotation.span.start)}});
            addElement(xml, "TIME_SLOT",
                       {{"TIME_SLOT_ID", slot(count++, 1)}, {"TIME_VALUE", elanTime(annotation.span.end)}});
        }
    }
    xml.writeEndElement();
    for (int count = 0; const AnnotationTier& tier : tiers) {
        openElement(
            xml, "TIER",
            {{"TIER_ID", tier.name}, {"PARTICIPANT", tier.speaker}, {"LINGUISTIC_TYPE_REF", "default-lt"}});
        for (const Annotation& annotation : tier.annotations) {
            openElement(xml, "ANNOTATION");
            openElement(xml, "ALIGNABLE_ANNOTATION",
                        {{"ANNOTATION_ID", 'a' + QString::number(count + 1)},
                         {"TIME_SLOT_REF1", slot(count, 0)},
                         {"TIME_SLOT_REF2", slot(count, 1)}});
            addElement(xml, "ANNOTATION_VALUE", {}, annotation.text);
            xml.writeEndElement();
            xml.writeEndElement();
            ++count;
        }
        xml.writeEndElement();
    }
}

} // namespace

ElanFiles elanOf(const Source& source, std::size_t session, const Session& streams,
                 const coding::CodingData& codingData, const QString& folder, Problems& problems) {
    std::vector<AnnotationTier> tiers = speechAndPatternTiers(source.run(), session, streams);
    addLabelTiers(tiers, codingData, source.run().sessions[session].entry.folderName, source.names());

    ElanFiles files;
    QXmlStreamWriter xml(&files.annotations);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    openElement(xml, "ANNOTATION_DOCUMENT",
                {{"xmlns:xsi", "http://www.w3.org/2001/XMLSchema-instance"},
                 {"xsi:noNamespaceSchemaLocation", "http://www.mpi.nl/tools/elan/EAFv3.0.xsd"},
                 {"AUTHOR", "MURMR"},
                 {"DATE", source.run().created.toString(Qt::ISODate)},
                 {"FORMAT", "3.0"},
                 {"VERSION", "3.0"}});
    openElement(xml, "HEADER", {{"TIME_UNITS", "milliseconds"}});
    if (!source.names().isOn()) {
        linkMedia(xml, streams, folder, problems);
    }
    xml.writeEndElement();
    addAnnotations(xml, tiers);
    addElement(xml, "LINGUISTIC_TYPE", {{"LINGUISTIC_TYPE_ID", "default-lt"}, {"TIME_ALIGNABLE", "true"}});
    xml.writeEndDocument();

    QJsonObject speakers;
    for (const AnnotationTier& tier : tiers) {
        speakers[printable(tier.name)] = tier.speaker.isEmpty() ? QJsonValue() : QJsonValue(tier.speaker);
    }
    files.description =
        QJsonDocument(QJsonObject{{"speakers", speakers}, {"start", 0}, {"end", toSeconds(streams.duration)}})
            .toJson();
    return files;
}

} // namespace murmr::report
