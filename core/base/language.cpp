#include "core/base/language.h"

#include "core/base/text.h"

#include <QLibraryInfo>
#include <QTranslator>

#include <algorithm>
#include <map>

namespace murmr {
namespace {

constexpr const char* catalogueFolder = ":/translations";
constexpr const char* textContext = "murmr::Text";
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
        return found.isNull() && qstrcmp(context, textContext) == 0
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
    installCatalogue("murmr_" + chosen, catalogueFolder);
    installCatalogue("qtbase_" + chosen, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

QString currentLanguage() {
    const QCoreApplication* application = QCoreApplication::instance();
    const QVariant installed = application != nullptr ? application->property(languageProperty) : QVariant();
    return installed.isValid() ? installed.toString() : sourceLanguage;
}

QString translatedInto(const QString& code, const char* text) {
    static const auto catalogues = [] {
        std::map<QString, Catalogue> loaded;
        for (const Language& language : languages()) {
            // One that is not there translates nothing.
            std::ignore = loaded[language.code].load("murmr_" + language.code, catalogueFolder);
        }
        return loaded;
    }();
    const QString found = catalogues.at(code).translate(textContext, text, nullptr, -1);
    return found.isEmpty() ? text : found;
}

QString translationNotice() {
    return currentLanguage() == sourceLanguage ? QString() : Text::tr("Machine-translated from English");
}

} // namespace murmr
