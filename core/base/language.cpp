#include "core/base/language.h"

#include "core/base/text.h"

#include <QLibraryInfo>
#include <QTranslator>

#include <algorithm>

namespace murmr {
namespace {

constexpr const char* sourceLanguage = "en";
constexpr const char* languageProperty = "language";

bool areWrittenAlike(const QLocale& first, const QLocale& second) {
    return first.language() == second.language() && first.script() == second.script();
}

/// After some declarations lupdate loses track of the namespace, and lists a string under the bare class.
class Catalogue : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* text, const char* comment, int count) const override {
        const QString found = QTranslator::translate(context, text, comment, count);
        return found.isNull() && qstrcmp(context, "murmr::Text") == 0
                   ? QTranslator::translate("Text", text, comment, count)
                   : found;
    }
};

void installCatalogue(const QString& name, const QString& folder) {
    auto* translator = new Catalogue(QCoreApplication::instance());
    if (translator->load(name, folder)) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace

std::vector<Language> languages() {
    return {{sourceLanguage, "English"},
            {"de", "Deutsch (maschinell übersetzt)"},
            {"es", "Español (traducción automática)"},
            {"zh_CN", "简体中文（机器翻译）"}};
}

QString languageFor(const QStringList& preferred) {
    for (const QString& wanted : preferred) {
        for (const Language& language : languages()) {
            if (areWrittenAlike(QLocale(wanted), QLocale(language.code))) {
                return language.code;
            }
        }
    }
    return sourceLanguage;
}

void installLanguage(const QString& code) {
    const QLocale system = QLocale::system();
    const bool isOffered = std::ranges::count(languages(), code, &Language::code) > 0;
    const QString chosen = isOffered ? code : languageFor(system.uiLanguages());
    QLocale::setDefault(areWrittenAlike(system, QLocale(chosen)) ? system : QLocale(chosen));

    QCoreApplication* application = QCoreApplication::instance();
    application->setProperty(languageProperty, chosen);
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    // English has a catalogue too, for its plurals.
    installCatalogue("murmr_" + chosen, ":/translations");
    installCatalogue("qtbase_" + chosen, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

QString currentLanguage() {
    const QVariant installed = QCoreApplication::instance()->property(languageProperty);
    return installed.isValid() ? installed.toString() : sourceLanguage;
}

QString translationNotice() {
    return currentLanguage() == sourceLanguage ? QString() : Text::tr("Machine-translated from English");
}

QString midSentence(const QString& title) {
    return currentLanguage() == "de" ? title : title.left(1).toLower() + title.mid(1);
}

} // namespace murmr
