#pragma once

#include <array>
#include <cstdint>

// The autoencoder's sizes, which the program needs too, to check a saved model without loading libtorch.

namespace murmr {

inline constexpr int latentSize = 16;
/// Of one direction of an LSTM.
inline constexpr std::int64_t hiddenSize = 32;

/// The paper's, unless the model search tries another.
struct Architecture {
    /// Odd.
    std::int64_t kernel = 3;
    /// Of the first convolution; the second has twice as many.
    std::int64_t filters = 32;
    std::int64_t hidden = hiddenSize;
    /// The share of the convolutions' output that training hides from the LSTM.
    double dropout = 0;
};

/// λ in (1 − λ)·reconstruction + λ·(squared distance to the centroid).
inline constexpr double usualClusterWeight = 0.5;

/// Weights are taps × inputs × outputs, and an LSTM's recurrent ones directions × hidden × gates.
struct LayerShape {
    std::int64_t taps = 0;
    std::int64_t inputs = 0;
    std::int64_t outputs = 0;
    bool isRecurrent = false;
};

/// From input to output. A saved model holds each layer's weights, bias and recurrent weights in this order.
constexpr std::array<LayerShape, 7> layerShapes(std::int64_t features, const Architecture& sizes = {}) {
    return {{{sizes.kernel, features, sizes.filters},
             {sizes.kernel, sizes.filters, 2 * sizes.filters},
             {1, 2 * sizes.filters, 8 * sizes.hidden, true},
             {1, 2 * sizes.hidden, latentSize},
             {1, latentSize, 8 * sizes.hidden, true},
             {sizes.kernel, 2 * sizes.hidden, sizes.filters},
             {sizes.kernel, sizes.filters, features}}};
}

constexpr std::int64_t weightCount(std::int64_t features) {
    std::int64_t count = 0;
    for (const LayerShape& layer : layerShapes(features)) {
        count += (layer.taps * layer.inputs + 1 + (layer.isRecurrent ? hiddenSize : 0)) * layer.outputs;
    }
    return count;
}

} // namespace murmr
