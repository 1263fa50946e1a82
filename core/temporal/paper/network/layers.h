#pragma once

#include <ATen/core/Tensor.h>

namespace murmr {

using at::Tensor;

/// The weights are taps × inputs × outputs; a dense layer has one tap.
struct Affine {
    Tensor weights;
    Tensor bias;
};

/// Both directions side by side, the forward one first.
struct Recurrent {
    Affine input;
    /// Directions × hidden × gates.
    Tensor hidden;
};

/// The autoencoder's building blocks. Sequences are time × batch × channels throughout.
class Layers {
public:
    virtual ~Layers() = default;

    /// Pads with zeros, so that the length stays.
    virtual Tensor convolve(const Tensor& x, const Affine& layer) const = 0;
    /// Repeats each time step, then convolves.
    virtual Tensor upsampleAndConvolve(const Tensor& x, const Affine& layer) const = 0;
    /// ReLU, then the larger of each two time steps.
    virtual Tensor rectifyAndPool(const Tensor& x) const = 0;
    /// An input of one time step is held for all `steps`.
    virtual Tensor biLstm(const Tensor& x, const Recurrent& layer, std::int64_t steps) const = 0;
};

/// libtorch's own, for any device.
const Layers& stockLayers();

/// The same functions as autograd nodes of our own, several times faster on a CPU.
const Layers& fusedLayers();

} // namespace murmr
