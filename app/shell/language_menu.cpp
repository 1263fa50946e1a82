#include "app/shell/language_menu.h"

#include "core/base/language.h"
#include "core/base/text.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>

namespace murmr {

QString chosenLanguage() {
    return QSettings().value("language").toString();
}

void addLanguageMenu(QMenu& parent, const std::function<void()>& needsRestart) {
    //: Keep the English word after your own, as in "Sprache (Language)", so that everyone finds the way back.
    QMenu* menu = parent.addMenu(Text::tr("L&anguage"));
    auto* choices = new QActionGroup(menu);
    std::vector<Language> offered = languages();
    offered.insert(offered.begin(), Language{{}, Text::tr("The System's")});
    for (const Language& language : offered) {
        QAction* action = menu->addAction(language.title, menu, [code = language.code, needsRestart] {
            QSettings().setValue("language", code);
            if ((code.isEmpty() ? languageFor(QLocale::system().uiLanguages()) : code) != currentLanguage()) {
                needsRestart();
            }
        });
        action->setCheckable(true);
        action->setChecked(language.code == chosenLanguage());
        choices->addAction(action);
    }
}

} // namespace murmr
