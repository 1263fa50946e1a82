#pragma once

#include "core/temporal/paper/network/architecture.h"
#include "core/temporal/paper/network/layers.h"

#include <optional>
#include <vector>

namespace murmr {

/// The architecture, over views into one flat tensor of weights.
class Autoencoder {
public:
    /// The length of a sequence must be a multiple of this.
    static constexpr std::int64_t pooling = 4;

    static Tensor randomWeights(std::int64_t features, const Architecture& sizes, std::uint64_t seed);

    Autoencoder(const Layers& layers, const Tensor& weights, std::int64_t features,
                const Architecture& sizes);

    /// From time × batch × features to 1 × batch × latentSize, and back.
    /// With a seed, dropout applies.
    Tensor encode(const Tensor& x, std::optional<std::uint64_t> dropoutSeed = {}) const;
    Tensor decode(const Tensor& codes, std::int64_t length) const;

    /// Flat, like the weights. Threads may each take that of their own autoencoder at the same time.
    Tensor gradientOf(const Tensor& loss) const;

private:
    Affine affine(std::size_t first) const { return {m_parameters[first], m_parameters[first + 1]}; }
    Recurrent recurrent(std::size_t first) const { return {affine(first), m_parameters[first + 2]}; }

    const Layers& m_layers;
    Architecture m_sizes;
    std::vector<Tensor> m_parameters;
};

} // namespace murmr
