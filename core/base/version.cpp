#include "core/base/version.h"

namespace murmr {

const char* programVersion() {
    return MURMR_VERSION;
}

} // namespace murmr
