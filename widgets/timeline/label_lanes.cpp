#include "widgets/timeline/label_lanes.h"

#include "core/base/text.h"
#include "core/coding/coding_data.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

namespace murmr {
namespace {

struct LabelBlock {
    coding::WindowLocation where;
    QString code;
    QString comment;
    /// Where the code is a pattern of the run.
    std::optional<int> cluster;
};

std::optional<int> clusterOfCode(const coding::CodingData& codingData, coding::CodeId code, const Run& run) {
    for (int cluster = 0; run.patterns && cluster < std::ssize(run.patterns->clusters); ++cluster) {
        const coding::Code* own = codingData.codeNamed(run.patterns->clusters[cluster].name);
        if (own != nullptr && own->id == code) {
            return cluster;
        }
    }
    return std::nullopt;
}

void paintLabels(QPainter& painter, const QRectF& lane, const std::vector<LabelBlock>& blocks,
                 const Selection& selection, const TimeAxis& axis) {
    const QStringList& people = selection.session()->people;
    for (const LabelBlock& label : blocks) {
        const QColor colour = label.cluster ? patternColour(*label.cluster) : theme().mutedText;
        QRectF block = axis.rectOf(label.where.span, lane.adjusted(0, 1, 0, -4));
        if (label.where.a == people.value(selection.pair().a) &&
            label.where.b == people.value(selection.pair().b)) {
            paintBlock(painter, block, colour, label.code);
        } else {
            block.translate(0, block.height() + 1);
            block.setHeight(2);
            painter.fillRect(block, colour);
        }
    }
}

Lane coderLane(const QString& name, const std::vector<LabelBlock>& blocks, const Selection& selection,
               const TimeAxis& axis) {
    return {20, 22,
            [name, blocks, &selection, &axis](QPainter& painter, const QRectF& lane) {
                paintLine(painter, nameRect(lane), name, theme().mutedText, Qt::AlignRight);
                paintLabels(painter, lane, blocks, selection, axis);
            },
            [name, blocks](Time time) {
                QStringList lines{Text::tr("Labelled by %1").arg(name)};
                for (const LabelBlock& label : blocks) {
                    if (label.where.span.contains(time)) {
                        lines << QString("%1 – %2: %3").arg(label.where.a, label.where.b, label.code)
                              << label.comment;
                    }
                }
                lines.removeAll(QString());
                return lines.join('\n');
            }};
}

} // namespace

std::vector<Lane> labelLanes(const Document& document, const Selection& selection, const TimeAxis& axis) {
    std::vector<Lane> lanes;
    const auto codingData = document.codingData();
    if (!codingData) {
        return lanes;
    }
    for (const auto& [coder, answers] : codingData->labels) {
        std::vector<LabelBlock> blocks;
        for (const auto& [window, answer] : answers) {
            if (codingData->windows.at(window).place.folder == selection.session()->entry.folderName) {
                blocks.push_back({codingData->locationOf(window), titleOf(codingData->code(answer.code)),
                                  answer.comment, clusterOfCode(*codingData, answer.code, *selection.run())});
            }
        }
        if (!blocks.empty()) {
            lanes.push_back(coderLane(coder == coding::consensus ? Text::tr("Verdicts") : coder, blocks,
                                      selection, axis));
        }
    }
    return lanes;
}

} // namespace murmr
