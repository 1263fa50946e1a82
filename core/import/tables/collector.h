#pragma once

#include "core/import/streams/file_content.h"
#include "core/import/tables/fields.h"

namespace murmr {

/// Gathers the rows of one stream of one person.
class Collector {
public:
    virtual ~Collector() = default;

    /// False for a row without a time.
    virtual bool add(Fields& row) = 0;
    virtual void finish(const Fields& fields, const QString& name, FileContent& content) = 0;
};

std::unique_ptr<Collector> collectorFor(const Fields& fields);
std::unique_ptr<Collector> objectCollector(const QString& file);

} // namespace murmr
