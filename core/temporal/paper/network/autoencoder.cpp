#include "core/temporal/paper/network/autoencoder.h"

#include "core/temporal/paper/network/architecture.h"

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/Functions.h>
#include <torch/csrc/autograd/autograd.h>

namespace murmr {
namespace {

/// Where each layer's tensors start among the parameters.
enum LayerStart : std::size_t {
    FirstConvolution = 0,
    SecondConvolution = 2,
    Reader = 4,
    Latent = 7,
    Writer = 9,
    FirstExpansion = 12,
    SecondExpansion = 14,
};

std::vector<std::vector<std::int64_t>> parameterShapes(std::int64_t features, const Architecture& sizes) {
    std::vector<std::vector<std::int64_t>> shapes;
    for (const LayerShape& layer : layerShapes(features, sizes)) {
        shapes.insert(shapes.end(), {{layer.taps, layer.inputs, layer.outputs}, {layer.outputs}});
        if (layer.isRecurrent) {
            shapes.push_back({2, sizes.hidden, layer.outputs / 2});
        }
    }
    return shapes;
}

} // namespace

Tensor Autoencoder::randomWeights(std::int64_t features, const Architecture& sizes, std::uint64_t seed) {
    const auto generator = at::make_generator<at::CPUGeneratorImpl>(seed);
    std::vector<Tensor> parts;
    for (const auto& shape : parameterShapes(features, sizes)) {
        const Tensor part = at::zeros(shape);
        if (shape.size() > 1) {
            // Keeps the variance from layer to layer, which saves the first hundred steps of a smaller start.
            const double bound = std::sqrt(3.0 / static_cast<double>(shape[0] * shape[1]));
            part.uniform_(-bound, bound, generator);
        }
        parts.push_back(part.flatten());
    }
    // Open forget gates let the code depend on the whole window from the start.
    parts[Reader + 1].view({2, 4, -1}).select(1, 1).fill_(2);
    return at::cat(parts);
}

Autoencoder::Autoencoder(const Layers& layers, const Tensor& weights, std::int64_t features,
                         const Architecture& sizes)
    : m_layers(layers), m_sizes(sizes) {
    std::int64_t offset = 0;
    for (const auto& shape : parameterShapes(features, sizes)) {
        const std::int64_t count = c10::multiply_integers(shape);
        m_parameters.push_back(weights.narrow(0, offset, count).view(shape).detach().requires_grad_());
        offset += count;
    }
}

Tensor Autoencoder::encode(const Tensor& x, std::optional<std::uint64_t> dropoutSeed) const {
    Tensor y = m_layers.rectifyAndPool(m_layers.convolve(x, affine(FirstConvolution)));
    y = m_layers.rectifyAndPool(m_layers.convolve(y, affine(SecondConvolution)));
    if (dropoutSeed && m_sizes.dropout > 0) {
        // The shared generator would make the mask depend on which thread came first.
        const double kept = 1 - m_sizes.dropout;
        y = y.mul(at::empty(y.sizes())
                      .bernoulli_(kept, at::make_generator<at::CPUGeneratorImpl>(*dropoutSeed))
                      .div_(kept)
                      .to(y.device()));
    }
    y = m_layers.biLstm(y, recurrent(Reader), y.size(0));
    const Tensor forwardEnd = y[-1].narrow(1, 0, m_sizes.hidden);
    const Tensor backwardEnd = y[0].narrow(1, m_sizes.hidden, m_sizes.hidden);
    return m_layers.convolve(at::cat({forwardEnd, backwardEnd}, 1).unsqueeze(0), affine(Latent));
}

Tensor Autoencoder::decode(const Tensor& codes, std::int64_t length) const {
    Tensor y = m_layers.biLstm(codes, recurrent(Writer), length / pooling);
    y = m_layers.upsampleAndConvolve(y, affine(FirstExpansion)).relu_();
    return m_layers.upsampleAndConvolve(y, affine(SecondExpansion));
}

Tensor Autoencoder::gradientOf(const Tensor& loss) const {
    auto parts = torch::autograd::grad({loss}, m_parameters);
    for (Tensor& part : parts) {
        part = part.flatten();
    }
    return at::cat(parts);
}

} // namespace murmr
