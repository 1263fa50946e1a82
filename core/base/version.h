#pragma once

namespace murmr {

const char* programVersion();

} // namespace murmr
