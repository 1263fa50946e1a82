#include "core/import/streams/object_index.h"

#include "core/base/text.h"
#include "core/import/limits.h"
#include "core/import/text/number.h"
#include "core/import/text/text_lines.h"
#include "core/recording/object_names.h"

namespace murmr {

int ObjectIndex::numberOf(std::string_view name, std::int64_t line) {
    if (name != m_lastSpelling) {
        m_lastSpelling = name;
        const auto found = m_bySpelling.find(m_lastSpelling);
        m_lastNumber = found != m_bySpelling.end() ? found->second : addSpelling(name, line);
    }
    return m_lastNumber;
}

int ObjectIndex::addSpelling(std::string_view spelling, std::int64_t line) {
    if (m_bySpelling.size() >= mostGazeObjects) {
        throw InputError(
            {Text::phrase("The file names more than the limit of %1 objects.").arg(mostGazeObjects),
             Text::phrase("Check that the column holds names, not places or serial numbers."), m_file, line});
    }
    const QString name = checkedName(textOf(spelling), m_file, line);
    const QString key = objectKey(name);
    int number = nothing;
    if (!key.isEmpty() && !isMissingValue(spelling)) {
        number = m_byKey.value(key, static_cast<int>(m_names.size()));
        if (number == m_names.size()) {
            m_byKey.insert(key, number);
            m_names << name;
        }
    }
    m_bySpelling.emplace(spelling, number);
    return number;
}

} // namespace murmr
