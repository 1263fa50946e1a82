#pragma once

#include <array>
#include <cstdint>

// The autoencoder's sizes, which the program needs too, to check a saved model without loading libtorch.

namespace murmr {

inline constexpr int latentSize = 16;
/// Of one direction of an LSTM.
inline constexpr std::int64_t hiddenSize = 32;

/// Weights are taps × inputs × outputs, and an LSTM's recurrent ones directions × hidden × gates.
struct LayerShape {
    std::int64_t taps = 0;
    std::int64_t inputs = 0;
    std::int64_t outputs = 0;
    bool isRecurrent = false;
};

/// From input to output. A saved model holds each layer's weights, bias and recurrent weights in this order.
constexpr std::array<LayerShape, 7> layerShapes(std::int64_t features) {
    return {{{3, features, 32},
             {3, 32, 64},
             {1, 64, 8 * hiddenSize, true},
             {1, 2 * hiddenSize, latentSize},
             {1, latentSize, 8 * hiddenSize, true},
             {3, 2 * hiddenSize, 32},
             {3, 32, features}}};
}

constexpr std::int64_t weightCount(std::int64_t features) {
    std::int64_t count = 0;
    for (const LayerShape& layer : layerShapes(features)) {
        count += (layer.taps * layer.inputs + 1 + (layer.isRecurrent ? hiddenSize : 0)) * layer.outputs;
    }
    return count;
}

} // namespace murmr
