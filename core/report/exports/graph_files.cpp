#include "core/base/text.h"
#include "core/report/exports/open_formats.h"
#include "core/report/exports/xml_elements.h"
#include "core/structure/window_stretch.h"

namespace murmr::report {
namespace {

QString nodeId(int person) {
    return 'n' + QString::number(person);
}

QString exactText(double value) {
    return QString::number(value, 'g', 11);
}

QString edgeKind(Channel channel) {
    return isDirected(channel) ? "directed" : "undirected";
}

/// From a to b, and back for a directed channel.
std::vector<Pair> linksOf(const SessionResult& session, Channel channel) {
    std::vector<Pair> links;
    for (const Pair pair : pairsOf(static_cast<int>(session.people.size()))) {
        links.push_back(pair);
        if (isDirected(channel)) {
            links.push_back({pair.b, pair.a});
        }
    }
    return links;
}

/// Ends a millisecond early, since GEXF's intervals include their ends.
std::pair<QString, QString> gexfTimes(const Structure& structure, std::size_t window) {
    const Interval stretch = ownStretchOf(structure, window);
    return {secondsText(stretch.start), secondsText(stretch.end - 1ms)};
}

void addTimedValue(QXmlStreamWriter& xml, const char* attribute, double value, const Structure& structure,
                   std::size_t window) {
    if (const auto [start, end] = gexfTimes(structure, window); isKnown(value)) {
        addElement(xml, "attvalue",
                   {{"for", attribute}, {"value", exactText(value)}, {"start", start}, {"end", end}});
    }
}

void addTimedEdge(QXmlStreamWriter& xml, const Structure& structure, Channel channel, Pair link) {
    const auto edgeIn = [&](std::size_t window) {
        return structure.graphs.at(channel).graph(spanOfWindow(window)).edge(link.a, link.b);
    };
    std::vector<std::size_t> windows;
    for (std::size_t window = 0; window < structure.windows().size(); ++window) {
        if (edgeIn(window).weight > 0) {
            windows.push_back(window);
        }
    }
    if (windows.empty()) {
        return;
    }
    openElement(
        xml, "edge",
        {{"id", nodeId(link.a) + nodeId(link.b)}, {"source", nodeId(link.a)}, {"target", nodeId(link.b)}});
    openElement(xml, "attvalues");
    for (const std::size_t window : windows) {
        // Gephi draws `weight` over time, of which networkx keeps only one value.
        addTimedValue(xml, "weight", edgeIn(window).weight, structure, window);
        addTimedValue(xml, "window_weight", edgeIn(window).weight, structure, window);
        addTimedValue(xml, "coverage", edgeIn(window).coverage, structure, window);
    }
    xml.writeEndElement();
    openElement(xml, "spells");
    for (const std::size_t window : windows) {
        const auto [start, end] = gexfTimes(structure, window);
        addElement(xml, "spell", {{"start", start}, {"end", end}});
    }
    xml.writeEndElement();
    xml.writeEndElement();
}

} // namespace

QByteArray graphMlOf(const SessionResult& session, Channel channel) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    openElement(xml, "graphml", {{"xmlns", "http://graphml.graphdrawing.org/xmlns"}});
    for (const QString& key :
         splitList("graph session string, graph channel string, graph caveat string, node label string, "
                   "node eigenvector double, edge weight double, edge coverage double")) {
        const QStringList words = key.split(' ');
        addElement(xml, "key",
                   {{"id", words[1]}, {"for", words[0]}, {"attr.name", words[1]}, {"attr.type", words[2]}});
    }
    const auto addData = [&](const char* key, const QString& value) {
        if (!value.isEmpty()) {
            addElement(xml, "data", {{"key", key}}, value);
        }
    };
    openElement(xml, "graph", {{"edgedefault", edgeKind(channel)}});
    addData("session", session.entry.name());
    addData("channel", channelKey(channel));
    addData("caveat", session.caveats.of(channel).keys());
    for (int person = 0; person < session.people.size(); ++person) {
        const double centrality = session.structure.metrics.at(channel)[wholeSession].centrality[person];
        openElement(xml, "node", {{"id", nodeId(person)}});
        addData("label", session.people[person]);
        addData("eigenvector", isKnown(centrality) ? exactText(centrality) : QString());
        xml.writeEndElement();
    }
    for (const Pair link : linksOf(session, channel)) {
        if (const Edge edge = session.structure.graphs.at(channel).graph(wholeSession).edge(link.a, link.b);
            edge.weight > 0) {
            openElement(xml, "edge", {{"source", nodeId(link.a)}, {"target", nodeId(link.b)}});
            addData("weight", exactText(edge.weight));
            addData("coverage", exactText(edge.coverage));
            xml.writeEndElement();
        }
    }
    xml.writeEndDocument();
    return bytes;
}

QByteArray gexfOf(const SessionResult& session, Channel channel) {
    const Structure& structure = session.structure;
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    xml.writeStartDocument();
    openElement(xml, "gexf", {{"xmlns", "http://www.gexf.net/1.2draft"}, {"version", "1.2"}});
    openElement(xml, "graph",
                {{"mode", "dynamic"}, {"timeformat", "double"}, {"defaultedgetype", edgeKind(channel)}});
    for (const auto& [kind, names] :
         {std::pair("node", "eigenvector"), {"edge", "weight,window_weight,coverage"}}) {
        openElement(xml, "attributes", {{"class", kind}, {"mode", "dynamic"}});
        for (const QString& name : splitList(names)) {
            addElement(xml, "attribute", {{"id", name}, {"title", name}, {"type", "double"}});
        }
        xml.writeEndElement();
    }
    openElement(xml, "nodes");
    for (int person = 0; person < session.people.size(); ++person) {
        openElement(xml, "node", {{"id", nodeId(person)}, {"label", session.people[person]}});
        openElement(xml, "attvalues");
        for (std::size_t window = 0; window < structure.windows().size(); ++window) {
            addTimedValue(xml, "eigenvector",
                          structure.metrics.at(channel)[spanOfWindow(window)].centrality[person], structure,
                          window);
        }
        xml.writeEndElement();
        xml.writeEndElement();
    }
    xml.writeEndElement();
    openElement(xml, "edges");
    for (const Pair link : linksOf(session, channel)) {
        addTimedEdge(xml, structure, channel, link);
    }
    xml.writeEndDocument();
    return bytes;
}

} // namespace murmr::report
