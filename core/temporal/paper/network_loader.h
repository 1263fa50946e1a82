#pragma once

#include "core/base/job.h"
#include "core/temporal/paper/network/network.h"

#include <memory>

namespace murmr {

/// Starts to load libtorch in the background, which takes most of a second. Call it as soon as the
/// network is sure to be needed; further calls do nothing. The module lies in ../lib from the program, so
/// there must be a QCoreApplication.
void preloadNetwork();

/// Waits for the module, and runs the network on parallelFor. Throws InputError if the module is missing.
std::unique_ptr<Network> createNetwork(NetworkOptions options, const Job& job = Job());

} // namespace murmr
