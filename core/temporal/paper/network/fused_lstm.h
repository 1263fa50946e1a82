#pragma once

#include <ATen/core/Tensor.h>

namespace murmr {

/// The recurrence of a bidirectional LSTM as one autograd node. `projected` is the input's share of the
/// gates, for each step or once for all; `weights` is directions × hidden × gates.
at::Tensor fusedRecurrence(const at::Tensor& projected, const at::Tensor& weights, std::int64_t steps);

} // namespace murmr
