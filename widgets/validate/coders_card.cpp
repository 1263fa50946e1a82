#include "core/base/text.h"
#include "core/coding/sampling.h"
#include "core/project/coding_store.h"
#include "core/project/pack_file.h"
#include "widgets/common/ask_for_file.h"
#include "widgets/common/controls.h"
#include "widgets/common/field_table.h"
#include "widgets/validate/cards.h"
#include "widgets/validate/coding_window.h"

#include <QLineEdit>
#include <QRegularExpression>
#include <QSpinBox>
#include <QTableView>

namespace murmr {
namespace {

class CodersCard : public Card {
public:
    explicit CodersCard(CodingModel& model)
        : Card(Text::tr("3. Share it among coders")), m_model(model),
          m_table(new FieldTable(columns(), this)), m_view(tableViewOf(m_table, Text::tr("Coders"), 0)) {
        m_twice->setAccessibleName(Text::tr("Coded twice"));
        m_twice->setRange(0, 100);
        m_twice->setSingleStep(5);
        m_twice->setSuffix("%");
        m_twice->setKeyboardTracking(false);
        header()->addStretch();
        header()->addWidget(plainLabel(m_twice->accessibleName(), "muted"));
        header()->addWidget(m_twice);
        m_adder->setAccessibleName(Text::tr("New coder"));
        auto* buttons = new QHBoxLayout;
        for (QPushButton* button : {m_start, m_pack, m_remove, m_take}) {
            buttons->addWidget(button);
        }
        buttons->insertStretch(3);
        body()->addWidget(m_view, 1);
        body()->addWidget(m_adder);
        body()->addLayout(buttons);

        connect(&model, &CodingModel::changed, this, &CodersCard::refresh);
        connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this,
                &CodersCard::enableButtons);
        connect(m_twice, &QSpinBox::valueChanged, this, [this] { share({}, {}); });
        connect(m_adder, &QLineEdit::returnPressed, this, [this] {
            share(m_adder->text().trimmed(), {});
            m_adder->clear();
        });
        connect(m_remove, &QPushButton::clicked, this, [this] { share({}, chosenCoder()); });
        connect(m_start, &QPushButton::clicked, this,
                [this] { m_model.reload([this, coder = chosenCoder()] { start(coder); }); });
        connect(m_pack, &QPushButton::clicked, this, &CodersCard::askForPack);
        connect(m_take, &QPushButton::clicked, this, &CodersCard::askForLabels);
        refresh();
    }

private:
    struct Row {
        QString coder;
        int windows = 0;
        int labelled = 0;
    };

    std::vector<FieldTable::Column> columns() {
        return {{Text::tr("Coder"), {}, [this](int row) { return m_rows[row].coder; }},
                {Text::tr("Windows"), {}, [this](int row) { return m_rows[row].windows; }},
                {Text::tr("Labelled"), {}, [this](int row) { return m_rows[row].labelled; }}};
    }

    QString chosenCoder() const {
        const int row = m_view->currentIndex().row();
        return row >= 0 && row < std::ssize(m_rows) ? m_rows[row].coder : QString();
    }

    void refresh() {
        const coding::CodingData& codingData = m_model.codingData();
        const coding::Sample* sample = codingData.currentSample();
        const QString chosen = chosenCoder();
        m_rows.clear();
        for (const auto& [coder, windows] : sample != nullptr ? sample->shares : coding::Shares()) {
            Row& row = m_rows.emplace_back(Row{coder, static_cast<int>(windows.size())});
            for (const coding::WindowId window : windows) {
                row.labelled += codingData.answerOf(coder, window) != nullptr ? 1 : 0;
            }
        }
        m_table->refresh(static_cast<int>(m_rows.size()));
        const auto same = std::ranges::find(m_rows, chosen, &Row::coder);
        m_view->setCurrentIndex(
            m_table->index(same != m_rows.end() ? static_cast<int>(same - m_rows.begin()) : 0, 0));

        const QSignalBlocker quiet(m_twice);
        m_twice->setValue(sample != nullptr ? sample->percentTwice : coding::defaultPercentTwice);
        m_twice->setEnabled(sample != nullptr);
        m_adder->setEnabled(sample != nullptr);
        m_adder->setPlaceholderText(sample != nullptr ? Text::tr("Type a coder's name, and press Enter")
                                                      : Text::tr("Draw a sample first"));
        enableButtons();
    }

    void enableButtons() {
        for (QPushButton* button : {m_start, m_pack, m_remove}) {
            button->setEnabled(!chosenCoder().isEmpty());
        }
    }

    void share(const QString& joining, const QString& leaving) {
        m_model.perform([=, twice = m_twice->value()](const CodingModel::Context& context) {
            if (const coding::Sample* sample = context.codingData.currentSample()) {
                QStringList coders{joining};
                for (const auto& [coder, windows] : sample->shares) {
                    coders.prepend(coder == leaving ? QString() : coder);
                }
                coders.removeAll(QString());
                coding::Store(context.project)
                    .putSample(sharedOut(context.codingData, *sample, coders, twice));
            }
            return CodingModel::Report();
        });
    }

    void start(const QString& coder) {
        // After a first click the coding window has replaced this one, so a second click is ignored.
        if (!isVisible()) {
            return;
        }
        try {
            auto* opened = new CodingWindow(
                taskInProject(m_model.document().projectForCoding(), m_model.codingData(), coder),
                Text::tr("Your labels are saved in the project."), *window());
            opened->setWindowTitle(Text::tr("Coding as %1").arg(coder));
            connect(opened, &CodingWindow::left, this, [this] { m_model.reload(); });
        } catch (const InputError& error) {
            Q_EMIT m_model.document().failed(error.problem());
        }
    }

    void askForPack() {
        const QString name =
            chosenCoder().replace(QRegularExpression(R"([/\\:*?"<>|])"), "_") + ".murmr-pack";
        askForFile(
            this, Text::tr("Write a coder pack"), QFileDialog::AnyFile,
            QFileInfo(m_model.document().path()).dir().filePath(name), Text::tr("Coder packs (*.murmr-pack)"),
            [this, coder = chosenCoder()](const QString& path) { m_model.writePack(coder, path); },
            // A pack is never overwritten, since it may hold labels.
            QFileDialog::DontConfirmOverwrite);
    }

    void askForLabels() {
        askForFile(this, Text::tr("Add labels"), QFileDialog::ExistingFile,
                   QFileInfo(m_model.document().path()).path(),
                   Text::tr("Coder packs and tables (*.murmr-pack *.csv *.tsv *.txt);;All files (*)"),
                   [this](const QString& path) {
                       if (coding::PackFile::isPack(path)) {
                           m_model.mergePack(path, false);
                       } else {
                           m_model.importLabels(path);
                       }
                   });
    }

    CodingModel& m_model;
    std::vector<Row> m_rows;
    FieldTable* m_table;
    QTableView* m_view;
    QSpinBox* m_twice = new QSpinBox;
    QLineEdit* m_adder = new QLineEdit;
    QPushButton* m_start = primaryButton(Text::tr("Start coding"));
    QPushButton* m_pack = new QPushButton(Text::tr("Write a pack…"));
    QPushButton* m_remove = new QPushButton(Text::tr("Remove"));
    QPushButton* m_take = new QPushButton(Text::tr("Merge a pack or CSV…"));
};

} // namespace

QWidget* makeCodersCard(CodingModel& model) {
    return new CodersCard(model);
}

} // namespace murmr
