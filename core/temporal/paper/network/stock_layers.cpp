#include "core/temporal/paper/network/layers.h"

#include <ATen/Functions.h>

namespace murmr {
namespace {

class StockLayers final : public Layers {
public:
    Tensor convolve(const Tensor& x, const Affine& layer) const override {
        const std::int64_t padding = layer.weights.size(0) / 2;
        return at::conv1d(x.permute({1, 2, 0}), layer.weights.permute({2, 1, 0}), layer.bias, 1,
                          at::IntArrayRef(padding))
            .permute({2, 0, 1});
    }

    Tensor upsampleAndConvolve(const Tensor& x, const Affine& layer) const override {
        return convolve(x.repeat_interleave(2, 0), layer);
    }

    Tensor rectifyAndPool(const Tensor& x) const override {
        return at::max_pool1d(x.relu().permute({1, 2, 0}), 2).permute({2, 0, 1});
    }

    Tensor biLstm(const Tensor& x, const Recurrent& layer, std::int64_t steps) const override {
        const auto inputWeights = layer.input.weights[0].t().chunk(2);
        const auto biases = layer.input.bias.chunk(2);
        std::vector<Tensor> weights;
        for (const int direction : {0, 1}) {
            weights.insert(weights.end(),
                           {inputWeights[direction].contiguous(), layer.hidden[direction].t().contiguous(),
                            biases[direction], at::zeros_like(biases[direction])});
        }
        const Tensor state = at::zeros({2, x.size(1), layer.hidden.size(1)}, x.options());
        return std::get<0>(at::lstm(x.expand({steps, -1, -1}), {state, state}, weights, /*has_biases=*/true,
                                    /*num_layers=*/1, /*dropout=*/0, /*train=*/true, /*bidirectional=*/true,
                                    /*batch_first=*/false));
    }
};

} // namespace

const Layers& stockLayers() {
    static const StockLayers layers;
    return layers;
}

} // namespace murmr
