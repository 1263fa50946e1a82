#pragma once

#include "core/temporal/paper/network/architecture.h"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

// All that the program knows of the module: plain C++17, without Qt or libtorch.

namespace murmr {

/// Where the z-scores of each window start. They run second by second, and within each second feature by
/// feature. NaN is unknown: the network reads it as 0, and is not asked to reconstruct it.
using WindowStarts = std::vector<const float*>;

struct TrainingBatch {
    WindowStarts windows;
    /// The centroid of each window, latentSize numbers each. Without them, only reconstruction counts.
    std::vector<float> centroids;
    double clusterWeight = usualClusterWeight;
};

struct NetworkOptions {
    int features = 0;
    int seconds = 0;
    /// For the starting weights.
    std::uint64_t seed = 0;
    /// The program's thread pool. The module starts no threads of its own.
    void (*parallelFor)(std::size_t, const std::function<void(std::size_t)>&) = nullptr;
    /// Uses libtorch's own layers on the CPU too, as a GPU always does.
    bool useStockLayers = false;
    Architecture architecture;
};

/// The convolutional-recurrent autoencoder. Its results do not depend on the number of threads.
class Network {
public:
    virtual ~Network() = default;

    virtual std::vector<float> weights() const = 0;
    /// Takes weightCount() of them.
    virtual void setWeights(const std::vector<float>& weights) = 0;

    /// Takes one step of Adam, and returns the loss before it.
    virtual double train(const TrainingBatch& batch, double learningRate) = 0;
    /// Of the last step, in the order of weights().
    virtual std::vector<float> gradient() const = 0;

    /// Writes latentSize numbers for each window.
    virtual void embed(const WindowStarts& windows, float* codes) const = 0;
    /// The mean squared error over the known values.
    virtual double reconstructionError(const WindowStarts& windows) const = 0;
};

/// The module's one entry. The caller owns the result.
extern "C" Network* murmrCreateNetwork(const NetworkOptions& options);

} // namespace murmr
