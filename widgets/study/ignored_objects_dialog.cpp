#include "widgets/study/ignored_objects_dialog.h"

#include "core/base/text.h"
#include "core/recording/object_names.h"
#include "core/recording/settings.h"
#include "widgets/common/controls.h"
#include "widgets/common/field_table.h"

#include <QDialogButtonBox>
#include <QLineEdit>
#include <QTableView>

namespace murmr {
namespace {

/// One spelling of each, in alphabetical order.
QStringList distinctObjects(QStringList names) {
    names.removeDuplicates();
    std::map<QString, QString> byKey;
    for (const QString& name : names) {
        byKey.emplace(objectKey(name), name);
    }
    names.clear();
    for (const auto& [key, name] : byKey) {
        names << name;
    }
    return names;
}

QString phraseFor(QString object) {
    return object.remove("(Clone)", Qt::CaseInsensitive).replace(',', ' ').simplified();
}

} // namespace

IgnoredObjectsDialog::IgnoredObjectsDialog(QStringList objects, const QStringList& phrases, QWidget* parent)
    : QDialog(parent), m_objects(distinctObjects(std::move(objects))),
      m_words(new QLineEdit(phrases.join(", "))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Objects to ignore"));
    resize(520, 480);
    m_words->setAccessibleName(tr("Words to ignore"));

    auto* table = new FieldTable(
        {{tr("Ignore"),
          {},
          [this](int row) { return matchesAnyPhrase(m_objects[row], this->phrases()); },
          [this](int row, const QVariant& isIgnored) { setIgnored(m_objects[row], isIgnored.toBool()); }},
         {tr("Object"), {}, [this](int row) { return m_objects[row]; }}},
        this);
    const auto refresh = [this, table] { table->refresh(static_cast<int>(m_objects.size())); };
    refresh();
    connect(m_words, &QLineEdit::textChanged, table, refresh);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel |
                                         QDialogButtonBox::RestoreDefaults);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this,
            [this] { m_words->setText(defaultIgnoredObjects().join(", ")); });

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(paragraph(
        tr("Looking at an object whose name has one of these words counts as looking at nothing:")));
    layout->addWidget(m_words);
    layout->addWidget(tableViewOf(table, tr("Objects"), 1), 1);
    layout->addWidget(buttons);
}

QStringList IgnoredObjectsDialog::phrases() const {
    return splitList(m_words->text());
}

void IgnoredObjectsDialog::setIgnored(const QString& object, bool isIgnored) {
    QStringList words = phrases();
    if (isIgnored) {
        words << phraseFor(object);
    } else {
        // The other objects that a dropped word matched stay ignored, under their own names.
        const QStringList before = words;
        words.removeIf([&](const QString& word) { return matchesAnyPhrase(object, {word}); });
        for (const QString& other : std::as_const(m_objects)) {
            if (matchesAnyPhrase(other, before) && !matchesAnyPhrase(other, words) &&
                !matchesAnyPhrase(object, {phraseFor(other)})) {
                words << phraseFor(other);
            }
        }
    }
    m_words->setText(words.join(", "));
}

} // namespace murmr
