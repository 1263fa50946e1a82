#include "core/coding/elan.h"

#include "core/base/output_file.h"
#include "core/base/text.h"

#include <QDir>
#include <QMimeDatabase>
#include <QRegularExpression>
#include <QUrl>
#include <QXmlStreamWriter>

namespace murmr::coding {
namespace {

struct ElanTier {
    QString name;
    QString coder;
    /// Rising, and never overlapping, as ELAN demands.
    std::vector<std::pair<Interval, QString>> labels;
};

QString millisecondsText(Time time) {
    return QString::number(std::chrono::round<std::chrono::milliseconds>(time).count());
}

/// XML cannot hold control characters.
QString xmlText(QString text) {
    static const QRegularExpression control(R"([\x00-\x1F\x{FFFE}\x{FFFF}])");
    return text.replace(control, " ");
}

void addToTier(std::vector<ElanTier>& tiers, const QString& coder, const Whereabouts& where,
               const QString& label) {
    const QString pair = QString("%1: %2 – %3").arg(coder, where.a, where.b);
    const Interval span{std::max<Time>(where.span.start, 0s), where.span.end};
    for (int layer = 1;; ++layer) {
        const QString name = layer == 1 ? pair : QString("%1 (%2)").arg(pair, QString::number(layer));
        auto tier = std::ranges::find(tiers, name, &ElanTier::name);
        if (tier == tiers.end()) {
            tier = tiers.insert(tier, {name, coder});
        }
        if (tier->labels.empty() || tier->labels.back().first.end <= span.start) {
            tier->labels.emplace_back(span, label);
            return;
        }
    }
}

void writeElanHeader(QXmlStreamWriter& xml, const SessionFrame& frame, const QString& path, Notes& notes) {
    xml.writeStartElement("HEADER");
    xml.writeAttribute("TIME_UNITS", "milliseconds");
    for (const auto& [person, media] : frame.people()) {
        for (const MediaFile& file : media) {
            if (file.span().start > sameMoment) {
                notes.push_back(
                    {Text::tr("ELAN cannot link a file that starts after the session does."), {}, file.path});
                continue;
            }
            xml.writeEmptyElement("MEDIA_DESCRIPTOR");
            xml.writeAttribute("MEDIA_URL", QUrl::fromLocalFile(file.path).toString());
            xml.writeAttribute("RELATIVE_MEDIA_URL",
                               "./" + QFileInfo(path).absoluteDir().relativeFilePath(file.path));
            xml.writeAttribute(
                "MIME_TYPE",
                QMimeDatabase().mimeTypeForFile(file.path, QMimeDatabase::MatchExtension).name());
            xml.writeAttribute("TIME_ORIGIN", millisecondsText(std::max<Time>(file.clock.toOwn(0s), 0s)));
        }
    }
    xml.writeEndElement();
}

void writeElanTiers(QXmlStreamWriter& xml, const std::vector<ElanTier>& tiers) {
    // Annotation n runs from slot 2n − 1 to slot 2n.
    xml.writeStartElement("TIME_ORDER");
    for (int slot = 0; const ElanTier& tier : tiers) {
        for (const auto& [span, label] : tier.labels) {
            for (const Time time : {span.start, span.end}) {
                xml.writeEmptyElement("TIME_SLOT");
                xml.writeAttribute("TIME_SLOT_ID", QString("ts%1").arg(++slot));
                xml.writeAttribute("TIME_VALUE", millisecondsText(time));
            }
        }
    }
    xml.writeEndElement();
    for (int annotation = 0; const ElanTier& tier : tiers) {
        xml.writeStartElement("TIER");
        xml.writeAttribute("TIER_ID", xmlText(tier.name));
        xml.writeAttribute("ANNOTATOR", xmlText(tier.coder));
        xml.writeAttribute("LINGUISTIC_TYPE_REF", "label");
        for (const auto& [span, label] : tier.labels) {
            xml.writeStartElement("ANNOTATION");
            xml.writeStartElement("ALIGNABLE_ANNOTATION");
            xml.writeAttribute("ANNOTATION_ID", QString("a%1").arg(++annotation));
            xml.writeAttribute("TIME_SLOT_REF1", QString("ts%1").arg(2 * annotation - 1));
            xml.writeAttribute("TIME_SLOT_REF2", QString("ts%1").arg(2 * annotation));
            xml.writeTextElement("ANNOTATION_VALUE", xmlText(label));
            xml.writeEndElement();
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }
}

QByteArray elanDocument(const SessionFrame& frame, const std::vector<ElanTier>& tiers, const QString& path,
                        Notes& notes) {
    const QString instance = "http://www.w3.org/2001/XMLSchema-instance";
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("ANNOTATION_DOCUMENT");
    xml.writeNamespace(instance, "xsi");
    xml.writeAttribute(instance, "noNamespaceSchemaLocation", "http://www.mpi.nl/tools/elan/EAFv3.0.xsd");
    xml.writeAttribute("AUTHOR", "MURMR");
    xml.writeAttribute("DATE", QDateTime::currentDateTimeUtc().toString(Qt::ISODate));
    xml.writeAttribute("FORMAT", "3.0");
    xml.writeAttribute("VERSION", "3.0");
    writeElanHeader(xml, frame, path, notes);
    writeElanTiers(xml, tiers);
    xml.writeEmptyElement("LINGUISTIC_TYPE");
    xml.writeAttribute("LINGUISTIC_TYPE_ID", "label");
    xml.writeAttribute("TIME_ALIGNABLE", "true");
    xml.writeEndDocument();
    return bytes;
}

} // namespace

Notes exportElan(const Ledger& ledger, const QString& folder) {
    Notes notes;
    std::map<QString, std::vector<ElanTier>> sessions;
    for (const auto& [coder, answers] : ledger.labels) {
        for (const WindowId window : ledger.windowsOf(answers)) {
            const Whereabouts where = ledger.whereIs(window);
            if (where.span.end <= 0s) {
                notes.push_back(
                    {.what = Text::tr("A label that lies before the session's start was left out."),
                     .session = where.session});
                continue;
            }
            addToTier(sessions[ledger.windows.at(window).place.folder], coder, where,
                      ledger.code(answers.at(window).code).name);
        }
    }
    if (sessions.empty()) {
        throw InputError({Text::tr("There are no labels yet."), Text::tr("Code a sample first.")});
    }
    // A project from elsewhere may have any text as a folder's name.
    const auto pathOf = [&](QString session) {
        return QDir(folder).filePath(session.replace(QRegularExpression(R"([/\\:])"), "_") + ".eaf");
    };
    for (const auto& [session, tiers] : sessions) {
        if (QFileInfo::exists(pathOf(session))) {
            throw InputError({Text::tr("This file exists, and may hold someone's work."),
                              Text::tr("Choose another folder."), pathOf(session)});
        }
    }
    QDir().mkpath(folder);
    for (const auto& [session, tiers] : sessions) {
        const QByteArray bytes = elanDocument(ledger.frames.at(session), tiers, pathOf(session), notes);
        writeWholeFile(pathOf(session), [&](QIODevice& file) { writeBytes(file, bytes); });
    }
    return notes;
}

} // namespace murmr::coding
