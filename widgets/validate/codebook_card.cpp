#include "core/base/text.h"
#include "core/coding/codebook.h"
#include "widgets/common/controls.h"
#include "widgets/common/field_table.h"
#include "widgets/validate/cards.h"
#include "widgets/validate/code_buttons.h"

#include <QLineEdit>
#include <QTableView>

namespace murmr {
namespace {

class CodebookCard : public Card {
public:
    explicit CodebookCard(CodingModel& model)
        : Card(Text::tr("2. Word the codebook")), m_model(model), m_table(new FieldTable(columns(), this)) {
        auto* adder = new QLineEdit;
        adder->setAccessibleName(Text::tr("New code"));
        adder->setPlaceholderText(Text::tr("Add a code of your own"));
        body()->addWidget(paragraph(
            Text::tr("The patterns come in with the sample. Double-click a cell to say what a coder "
                     "should see and hear."),
            "muted"));
        body()->addWidget(tableViewOf(m_table, Text::tr("Codebook"), 3), 1);
        body()->addWidget(adder);

        connect(adder, &QLineEdit::returnPressed, this, [this, adder] {
            add(adder->text().trimmed());
            adder->clear();
        });
        connect(&model, &CodingModel::changed, this, [this] {
            m_codes = m_model.codingData().codebook();
            std::ranges::remove_copy_if(m_model.codingData().codes, std::back_inserter(m_codes),
                                        &coding::Code::isOffered);
            m_table->refresh(static_cast<int>(m_codes.size()));
        });
    }

private:
    std::vector<FieldTable::Column> columns() {
        const auto setter = [this](auto coding::Code::* field) {
            return [this, field](int row, const QVariant& value) {
                coding::Code code = m_codes.at(row);
                code.*field = value.value<std::remove_reference_t<decltype(code.*field)>>();
                change(m_codes.at(row), code);
            };
        };
        return {
            {Text::tr("Use"), Text::tr("Whether coders can choose it"),
             [this](int row) {
                 return m_codes[row].isFixed() ? QVariant() : QVariant(m_codes[row].isOffered);
             },
             setter(&coding::Code::isOffered)},
            //: Of the keyboard.
            {Text::tr("Key"),
             {},
             [this](int row) { return m_codes[row].isOffered ? keyForCode(m_codes[row], row) : QString(); }},
            {Text::tr("Name"),
             {},
             [this](int row) { return titleOf(m_codes[row]); },
             setter(&coding::Code::name)},
            {Text::tr("What to look for"),
             {},
             [this](int row) { return m_codes[row].description; },
             setter(&coding::Code::description)}};
    }

    /// Whether the code `owner` may have this name. Tells the user if another code has it.
    bool isFree(const QString& name, coding::CodeId owner) {
        const bool isTaken = std::ranges::any_of(m_codes, [&](const coding::Code& other) {
            return other.id != owner &&
                   (coding::isSameName(other.name, name) || coding::isSameName(titleOf(other), name));
        });
        if (isTaken) {
            Q_EMIT m_model.document().failed(
                {Text::tr("Another code is named “%1”.").arg(name), Text::tr("Choose another name.")});
        }
        return !isTaken && !name.isEmpty();
    }

    void change(const coding::Code& before, const coding::Code& after) {
        const auto storing = [](const coding::Code& code) {
            return [code](const CodingModel::Context& context) {
                coding::changeCode(context.project, context.codingData, code);
                return CodingModel::Report();
            };
        };
        if (before.isFixed() && after.name != before.name) {
            Q_EMIT m_model.document().failed(
                {Text::tr("Every codebook has “%1” under this name.").arg(titleOf(before))});
        } else if (isFree(after.name, after.id)) {
            m_model.edit(Text::tr("Edit the Codebook"), storing(after), storing(before));
        }
    }

    void add(const QString& name) {
        if (isFree(name, {})) {
            m_model.perform([name](const CodingModel::Context& context) {
                coding::Store(context.project).addCode({.name = name, .isOffered = true});
                return CodingModel::Report();
            });
        }
    }

    CodingModel& m_model;
    /// The codebook, and then the codes that are not offered.
    std::vector<coding::Code> m_codes;
    FieldTable* m_table;
};

} // namespace

QWidget* makeCodebookCard(CodingModel& model) {
    return new CodebookCard(model);
}

} // namespace murmr
