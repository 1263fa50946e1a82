#include "core/temporal/paper/network/network.h"

#include "core/temporal/paper/network/autoencoder.h"

#include <ATen/Context.h>
#include <ATen/Functions.h>
#include <ATen/Parallel.h>
#include <torch/optim/adam.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace murmr {
namespace {

/// A batch is cut at fixed places, so that its sums do not depend on the threads. The activations of this
/// many windows stay in a core's cache, and with fewer, libtorch's cost per call shows.
constexpr std::size_t cpuShardSize = 64;
constexpr std::size_t gpuShardSize = 4096;

using Windows = c10::ArrayRef<const float*>;

std::vector<float> valuesOf(const Tensor& tensor) {
    const Tensor local = tensor.cpu().contiguous();
    return {local.data_ptr<float>(), local.data_ptr<float>() + local.numel()};
}

class TorchNetwork final : public Network {
public:
    explicit TorchNetwork(const NetworkOptions& options)
        : m_options(options), m_device(at::hasCUDA() ? at::kCUDA : at::kCPU),
          m_shardSize(m_device.is_cpu() ? cpuShardSize : gpuShardSize),
          m_weights(
              Autoencoder::randomWeights(options.features, options.architecture, options.seed).to(m_device)),
          m_optimiser(std::vector{m_weights}) {}

    std::vector<float> weights() const override { return valuesOf(m_weights); }
    void setWeights(const std::vector<float>& weights) override { m_weights.copy_(at::tensor(weights)); }
    std::vector<float> gradient() const override { return valuesOf(m_weights.grad()); }

    double train(const TrainingBatch& batch, double learningRate) override {
        const std::size_t shards = shardsOf(batch.windows);
        while (m_replicas.size() < shards) {
            m_replicas.push_back(replica());
        }
        std::vector<Tensor> gradients(shards);
        std::vector<double> losses(shards);
        m_options.parallelFor(shards, [&](std::size_t shard) {
            const Tensor loss = lossOf(batch, shard);
            gradients[shard] = m_replicas[shard].gradientOf(loss);
            losses[shard] = loss.item<double>();
        });
        for (const Tensor& other : at::TensorList(gradients).slice(1)) {
            gradients[0].add_(other);
        }
        m_weights.mutable_grad() = gradients[0];
        m_optimiser.param_groups()[0].options().set_lr(learningRate);
        m_optimiser.step();
        m_shardsTrained += shards;
        return std::reduce(losses.begin(), losses.end());
    }

    void embed(const WindowStarts& windows, float* codes) const override {
        const Autoencoder model = replica();
        m_options.parallelFor(shardsOf(windows), [&](std::size_t shard) {
            const at::NoGradGuard noGradients;
            const auto part = valuesOf(model.encode(inputOf(shardOf(windows, shard)).values));
            std::copy(part.begin(), part.end(), codes + shard * m_shardSize * latentSize);
        });
    }

    double reconstructionError(const WindowStarts& windows) const override {
        const Autoencoder model = replica();
        std::vector<double> squares(shardsOf(windows));
        std::vector<double> counts(squares.size());
        m_options.parallelFor(squares.size(), [&](std::size_t shard) {
            const at::NoGradGuard noGradients;
            const Input input = inputOf(shardOf(windows, shard));
            squares[shard] = squaredError(model, input, model.encode(input.values)).item<double>();
            counts[shard] = input.known.sum().item<double>();
        });
        return std::reduce(squares.begin(), squares.end()) / std::reduce(counts.begin(), counts.end());
    }

private:
    struct Input {
        Tensor values;
        /// 1 where a value is known, and 0 elsewhere.
        Tensor known;
    };

    static Tensor squaredError(const Autoencoder& model, const Input& input, const Tensor& codes) {
        return at::mse_loss(model.decode(codes, input.values.size(0)).mul(input.known), input.values,
                            at::Reduction::Sum);
    }

    Autoencoder replica() const {
        // The fused kernels are written for the usual sizes.
        const Architecture& sizes = m_options.architecture;
        constexpr Architecture usual;
        const bool isFused = m_device.is_cpu() && !m_options.useStockLayers && sizes.kernel == usual.kernel &&
                             sizes.hidden == usual.hidden;
        return {isFused ? fusedLayers() : stockLayers(), m_weights, m_options.features, sizes};
    }

    std::size_t shardsOf(Windows windows) const { return (windows.size() + m_shardSize - 1) / m_shardSize; }

    Windows shardOf(Windows windows, std::size_t shard) const {
        const Windows rest = windows.slice(shard * m_shardSize);
        return rest.slice(0, std::min(rest.size(), m_shardSize));
    }

    /// Unknown seconds fill a window up to the length that pooling needs.
    Input inputOf(Windows windows) const {
        constexpr std::int64_t step = Autoencoder::pooling;
        const std::int64_t features = m_options.features;
        const Tensor values = at::zeros({(m_options.seconds + step - 1) / step * step,
                                         static_cast<std::int64_t>(windows.size()), features});
        const Tensor known = at::zeros_like(values);
        auto* nextValue = values.data_ptr<float>();
        auto* nextKnown = known.data_ptr<float>();
        for (std::int64_t second = 0; second < m_options.seconds; ++second) {
            for (const float* window : windows) {
                for (const float value : c10::ArrayRef<float>(window + second * features, features)) {
                    *nextValue++ = std::isnan(value) ? 0 : value;
                    *nextKnown++ = std::isnan(value) ? 0 : 1;
                }
            }
        }
        return {values.to(m_device), known.to(m_device)};
    }

    /// This shard's part of the batch's mean loss.
    Tensor lossOf(const TrainingBatch& batch, std::size_t shard) const {
        const Autoencoder& model = m_replicas[shard];
        const Input input = inputOf(shardOf(batch.windows, shard));
        const auto count = static_cast<double>(batch.windows.size());
        const Tensor codes = model.encode(input.values, m_shardsTrained + shard);
        Tensor reconstruction =
            squaredError(model, input, codes).div(count * m_options.seconds * m_options.features);
        if (batch.centroids.empty()) {
            return reconstruction;
        }
        const Tensor centroids = at::tensor(
            c10::ArrayRef<float>(batch.centroids).slice(shard * m_shardSize * latentSize, codes.numel()));
        const Tensor distance =
            at::mse_loss(codes, centroids.view_as(codes).to(m_device), at::Reduction::Sum);
        return reconstruction.mul(1 - batch.clusterWeight).add(distance, batch.clusterWeight / count);
    }

    NetworkOptions m_options;
    at::Device m_device;
    std::size_t m_shardSize;
    Tensor m_weights;
    torch::optim::Adam m_optimiser;
    /// One for each shard, all on the same weights.
    std::vector<Autoencoder> m_replicas;
    std::uint64_t m_shardsTrained = 0;
};

} // namespace

Network* murmrCreateNetwork(const NetworkOptions& options) {
    // The shards are the parallelism; a pool of libtorch's own would fight with them for the cores.
    at::set_num_threads(1);
    // cuDNN is not deterministic, and warns on every call about weights that are not in its own layout.
    at::globalContext().setUserEnabledCuDNN(false);
    return new TorchNetwork(options);
}

} // namespace murmr
