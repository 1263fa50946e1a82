#include "core/base/text.h"
#include "core/coding/sampling.h"
#include "widgets/common/controls.h"
#include "widgets/validate/cards.h"

#include <QSpinBox>

namespace murmr {
namespace {

/// About as many windows as can be drawn without overlap.
int capacityOf(const Run& run) {
    const auto windows = std::ssize(run.patterns->windows) -
                         std::ranges::count(run.patterns->windows, noCluster, &PatternWindow::cluster);
    const auto overlapping = (run.settings.window + run.settings.stride - 1s) / run.settings.stride;
    return static_cast<int>(windows / overlapping);
}

class SampleCard : public Card {
public:
    explicit SampleCard(CodingModel& model) : Card(Text::tr("1. Draw a sample")), m_model(model) {
        m_size->setRange(1, 100'000);
        m_size->setValue(coding::SampleRequest().size);
        m_size->setSingleStep(10);
        m_seed->setRange(0, 999'999);
        auto* row = new QHBoxLayout;
        for (const auto& [title, box] :
             {std::pair(Text::tr("Windows"), m_size), {Text::tr("Seed"), m_seed}}) {
            box->setAccessibleName(title);
            row->addWidget(plainLabel(title, "muted"));
            row->addWidget(box);
            row->addSpacing(fontMetrics().height());
        }
        row->addStretch();
        row->addWidget(m_draw);
        body()->addLayout(row);
        body()->addWidget(m_preview);
        body()->addWidget(m_state);

        connect(m_size, &QSpinBox::valueChanged, this, &SampleCard::refresh);
        connect(&model, &CodingModel::changed, this, &SampleCard::refresh);
        connect(m_draw, &QPushButton::clicked, this, &SampleCard::draw);
        refresh();
    }

private:
    void draw() {
        const coding::SampleRequest request{m_size->value(), static_cast<std::uint64_t>(m_seed->value())};
        m_model.perform([request](const CodingModel::Context& context) {
            const Problems problems = drawSample(context.project, context.run, request, context.job);
            return CodingModel::Report{problems.empty() ? QString() : Text::tr("The sample is drawn."),
                                       problems};
        });
    }

    void refresh() {
        const auto run = m_model.document().run();
        const int patterns = run && run->patterns ? static_cast<int>(run->patterns->clusters.size()) : 0;
        const coding::Sample* sample = m_model.codingData().currentSample();
        m_draw->setEnabled(patterns > 0);
        //: Draw a sample at random.
        m_draw->setText(sample != nullptr ? Text::tr("Draw another") : Text::tr("Draw"));
        m_preview->setText(
            patterns > 0 ? coding::precisionOfSample(std::min(m_size->value(), capacityOf(*run)), patterns)
                         : Text::tr("Analyse the study first, so that there are patterns to check."));
        m_state->setVisible(sample != nullptr);
        if (sample != nullptr) {
            const QString drawn = Text::tr("The sample has %1 windows, drawn with seed %2.")
                                      .arg(sample->clusters.size())
                                      .arg(*sample->seed);
            m_state->setText(drawn + ' ' +
                             (run && run->id == sample->run ? Text::tr("Drawing another keeps all labels.")
                                                            : Text::tr("It keeps the predictions of run %1.")
                                                                  .arg(static_cast<qint64>(sample->run))));
        }
    }

    CodingModel& m_model;
    QSpinBox* m_size = new QSpinBox;
    QSpinBox* m_seed = new QSpinBox;
    QPushButton* m_draw = primaryButton({});
    QLabel* m_preview = paragraph({}, "muted");
    QLabel* m_state = paragraph();
};

} // namespace

QWidget* makeSampleCard(CodingModel& model) {
    return new SampleCard(model);
}

} // namespace murmr
