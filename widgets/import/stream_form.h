#pragma once

#include "core/import/profile.h"

#include <QWidget>

class QCheckBox;
class QGridLayout;

namespace murmr {

/// Which columns of a table make one stream.
class StreamForm : public QWidget {
    Q_OBJECT

public:
    StreamForm(StreamProfile stream, QStringList header, QWidget* parent = nullptr);

    /// With only the columns that its kind uses.
    StreamProfile stream() const;

Q_SIGNALS:
    void changed();

private:
    void listRoles();

    StreamProfile m_stream;
    QStringList m_header;
    QGridLayout* m_roles;
    QCheckBox* m_isHeadRelative;
};

} // namespace murmr
