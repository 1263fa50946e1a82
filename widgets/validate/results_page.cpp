#include "core/base/text.h"
#include "core/report/exports/bundle.h"
#include "widgets/common/ask_for_file.h"
#include "widgets/model/file_questions.h"
#include "widgets/validate/confusion_table.h"
#include "widgets/validate/findings_card.h"
#include "widgets/validate/window_list.h"

#include <QComboBox>
#include <QMenu>
#include <QStackedWidget>

namespace murmr {
namespace {

class ResultsPage : public QStackedWidget {
public:
    ResultsPage(CodingModel& model, const WindowOpener& open)
        : m_model(model), m_windows(new WindowList(model, Text::tr("Windows of the cell"), open)) {
        auto* matrix = new Card(Text::tr("Confusion", "the matrix"));
        m_judge->setAccessibleName(Text::tr("Whose labels"));
        m_judge->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        m_basis->setAccessibleName(Text::tr("Whose predictions"));
        matrix->header()->addStretch();
        matrix->header()->addWidget(m_basis);
        matrix->header()->addWidget(m_judge);
        matrix->body()->addWidget(paragraph(
            Text::tr("Rows are what the model predicted, and columns what was labelled."), "muted"));
        matrix->body()->addWidget(m_confusion, 1);
        m_againstModel->header()->addStretch();
        m_againstModel->header()->addWidget(menuButton(Text::tr("Export"), makeExportMenu()));

        auto* hint = new Card({});
        auto* words = paragraph(
            Text::tr(
                "There are no labels yet. Draw a sample and start coding, or merge a pack or a CSV file."),
            "muted");
        words->setAlignment(Qt::AlignCenter);
        hint->body()->addWidget(words, 1);
        addWidget(hint);
        addWidget(splitterOf(
            Qt::Horizontal, {{splitterOf(Qt::Vertical, {{matrix, 60}, {m_windows, 40}}), 55},
                             {splitterOf(Qt::Vertical, {{m_againstModel, 68}, {m_betweenCoders, 32}}), 45}}));

        connect(&model, &CodingModel::changed, this, &ResultsPage::listChoices);
        connect(m_basis, &QComboBox::activated, this, &ResultsPage::compute);
        connect(m_judge, &QComboBox::activated, this, &ResultsPage::showJudge);
        connect(m_confusion, &QTableWidget::currentCellChanged, this, &ResultsPage::listWindows);
        connect(m_confusion, &QTableWidget::cellActivated, m_windows, &WindowList::openInExplore);
    }

private:
    QMenu* makeExportMenu() {
        auto* menu = new QMenu(this);
        for (const auto& entry : {std::pair(Text::tr("Labels as CSV…"), "labels"),
                                  {Text::tr("Measures as CSV…"), "agreement"},
                                  {Text::tr("Confusion as CSV…"), "confusion"},
                                  {Text::tr("The sample as CSV…"), "sample"}}) {
            menu->addAction(entry.first, this,
                            [this, entry] { askToExportTable(m_model.document(), entry.second, this); });
        }
        const auto writeElan = [this](const QString& folder) {
            m_model.perform([folder](const CodingModel::Context& context) {
                return CodingModel::Report{
                    Text::tr("Wrote an ELAN file for each session into %1.")
                        .arg(QDir::toNativeSeparators(folder)),
                    report::exportBundle(context.project, folder, {{"elan"}}, context.job)};
            });
        };
        menu->addAction(Text::tr("Labels for ELAN…"), this, [this, writeElan] {
            askForFile(this, Text::tr("Choose an empty folder for the ELAN files"), QFileDialog::Directory,
                       QFileInfo(m_model.document().path()).path(), {}, writeElan);
        });
        return menu;
    }

    void listChoices() {
        const coding::CodingData& codingData = m_model.codingData();
        setCurrentIndex(codingData.labels.empty() ? 0 : 1);
        const int judges = m_judge->count();
        const QVariant judge = m_judge->currentData();
        m_judge->clear();
        for (const QString& coder : judgesOf(codingData)) {
            m_judge->addItem(coder == coding::consensus ? Text::tr("Consensus of the coders") : coder, coder);
        }
        m_judge->setCurrentIndex(judges == m_judge->count() ? std::max(m_judge->findData(judge), 0)
                                                            : m_judge->count() - 1);

        m_bases = basesOf(codingData);
        const int basis = m_basis->count() == std::ssize(m_bases) ? m_basis->currentIndex() : 0;
        m_basis->clear();
        for (const coding::Basis& each : m_bases) {
            m_basis->addItem(Text::tr("Run %1").arg(static_cast<qint64>(each.run)));
        }
        m_basis->setCurrentIndex(basis);
        m_basis->setVisible(m_bases.size() > 1);
        compute();
    }

    std::optional<coding::Basis> chosenBasis() const {
        return m_bases.empty() ? std::nullopt : std::optional(m_bases.at(m_basis->currentIndex()));
    }

    void compute() {
        m_worker.abandon();
        m_agreement = {};
        showJudge();
        m_worker.enqueue(
            [codingData = m_model.document().codingData(), basis = chosenBasis()](const Job& job) {
                return agreementOf(*codingData, basis ? &*basis : nullptr, job);
            },
            [this](coding::Agreement agreement) {
                m_agreement = std::move(agreement);
                showJudge();
            });
    }

    void showJudge() {
        const QString judge = m_judge->currentData().toString();
        m_confusion->setConfusion(m_model.codingData(), confusionOf(chosenBasis().value_or(coding::Basis()),
                                                                    choicesOf(m_model.codingData(), judge)));
        listWindows();
        std::vector<coding::Finding> own;
        std::vector<coding::Finding> shared;
        for (const coding::Finding& finding : m_agreement.findings) {
            if (finding.other != coding::theModel) {
                shared.push_back(finding);
            } else if (finding.coder == judge) {
                own.push_back(finding);
            }
        }
        // The measures of the whole come first.
        std::ranges::stable_partition(own, &QString::isEmpty, &coding::Finding::label);
        std::ranges::stable_partition(shared, &QString::isEmpty, &coding::Finding::coder);
        m_againstModel->setFindings(own, m_agreement.remarks);
        m_betweenCoders->setFindings(shared, {});
    }

    void listWindows() {
        m_windows->setWindows(
            m_model.codingData().sorted(m_confusion->windows()),
            Text::tr("Click a count to list its windows. Double-click to open them in Explore."));
    }

    CodingModel& m_model;
    std::vector<coding::Basis> m_bases;
    coding::Agreement m_agreement;
    QComboBox* m_judge = new QComboBox;
    QComboBox* m_basis = new QComboBox;
    ConfusionTable* m_confusion = new ConfusionTable;
    WindowList* m_windows;
    FindingsCard* m_againstModel = new FindingsCard(Text::tr("Against the model"));
    FindingsCard* m_betweenCoders = new FindingsCard(Text::tr("Between coders"));
    Worker m_worker;
};

} // namespace

QWidget* makeResultsPage(CodingModel& model, const WindowOpener& open) {
    return new ResultsPage(model, open);
}

} // namespace murmr
