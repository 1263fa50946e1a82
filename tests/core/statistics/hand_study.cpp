#include "tests/core/statistics/hand_study.h"

#include "core/base/text.h"
#include "tests/support/recordings.h"

#include <QDebug>

namespace murmr::test {
namespace {

template <typename List>
List cellsOf(const ResultTable& table, const QString& columns, const RowFilter& filter) {
    List cells;
    for (const std::vector<Cell>& row : table.rows) {
        const auto cell = [&](const QString& column) { return row.at(table.columns.indexOf(column)); };
        if (std::ranges::all_of(filter,
                                [&](const auto& wanted) { return cell(wanted.first) == wanted.second; })) {
            for (const QString& column : splitList(columns)) {
                cells.push_back(std::get<typename List::value_type>(cell(column)));
            }
        }
    }
    return cells;
}

} // namespace

bool isClose(const Numbers& actual, const Numbers& expected, double tolerance) {
    const bool isSame = std::ranges::equal(actual, expected, [&](double first, double second) {
        return isKnown(second) ? std::abs(first - second) <= tolerance : !isKnown(first);
    });
    if (!isSame) {
        qWarning() << qSetRealNumberPrecision(12) << "got" << actual << "for" << expected;
    }
    return isSame;
}

Numbers Answer::numbers(const QString& columns, const RowFilter& filter) const {
    return cellsOf<Numbers>(table, columns, filter);
}

QStringList Answer::texts(const QString& columns, const RowFilter& filter) const {
    return cellsOf<QStringList>(table, columns, filter);
}

HandStudy::HandStudy() : m_project(m_folder.filePath("study.murmr"), Project::IfMissing::Create) {
    run.settings.skip = 0s;
    run.settings.window = run.settings.stride = 10s;
}

void HandStudy::add(const QString& name, std::vector<Participant> people, const QString& condition) {
    m_project.putSession({name, m_folder.filePath(name), std::move(people)}, {.condition = condition}, {});
    run.input = m_project.sessions();
    SessionResult result{*std::ranges::find(run.input, name, &SessionEntry::folderName)};
    const Session session = m_project.prepare(result.entry, run.settings);
    std::ranges::transform(session.members, std::back_inserter(result.people), &Member::name);
    result.structure = computeStructure(session, run.settings);
    run.sessions.push_back(std::move(result));
}

void HandStudy::setClusters(int count, const QStringList& timelines) {
    Patterns& patterns = run.patterns.emplace();
    patterns.features = {Feature::DominanceRatio, Feature::DistanceMean};
    for (int cluster = 0; cluster < count; ++cluster) {
        patterns.clusters.push_back({'p' + QString::number(cluster),
                                     timelines.join("").count(QString::number(cluster)),
                                     {cluster + 0.5, unknown}});
    }
    auto timeline = timelines.begin();
    for (int session = 0; session < std::ssize(run.sessions); ++session) {
        const auto pairs = std::ssize(pairsOf(static_cast<int>(run.sessions[session].people.size())));
        for (int pair = 0; pair < pairs; ++pair) {
            for (int window = 0; const QChar digit : *timeline++) {
                patterns.windows.push_back(
                    {session, pair, window++, digit == '.' ? noCluster : digit.digitValue()});
            }
        }
    }
}

Answer HandStudy::compute(const QString& key, const Job& job) const {
    const std::vector<Statistic> all = allStatistics();
    return {all.at(std::ranges::find(all, key, &Statistic::key) - all.begin()).compute(input(), job)};
}

Participant talking(const QString& name, const Numbers& seconds) {
    std::vector<Interval> speech;
    for (Time end = 10s; const double length : seconds) {
        speech.push_back({end - fromSeconds(length), end});
        end += 10s;
    }
    return speaker(name, speech);
}

} // namespace murmr::test
