#include "widgets/model/refresh_on_return.h"

#include <QFileInfo>
#include <QGuiApplication>

namespace murmr {

void refreshOnReturn(Document& document) {
    QObject::connect(qApp, &QGuiApplication::applicationStateChanged, &document,
                     [&document, whenLeft = QDateTime()](Qt::ApplicationState state) mutable {
                         const QDateTime written = QFileInfo(document.path()).lastModified();
                         if (state != Qt::ApplicationActive) {
                             whenLeft = written;
                         } else if (whenLeft.isValid() && std::exchange(whenLeft, {}) != written) {
                             document.refresh();
                         }
                     });
}

} // namespace murmr
