#include "core/base/failure.h"

#include "core/base/text.h"

namespace murmr {

Problem explanationOf(const std::exception_ptr& failure) {
    try {
        std::rethrow_exception(failure);
    } catch (const InputError& error) {
        return error.problem();
    } catch (const std::bad_alloc&) {
        return {Text::tr("There is not enough memory."),
                Text::tr("Close other programs, or use fewer sessions.")};
    } catch (const std::exception& error) {
        // libtorch adds a backtrace to its messages.
        return {Text::tr("MURMR has a fault: %1.").arg(QString(error.what()).section('\n', 0, 0)),
                Text::tr("Please report it.")};
    }
}

} // namespace murmr
