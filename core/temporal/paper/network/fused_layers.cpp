#include "core/temporal/paper/network/fused_lstm.h"
#include "core/temporal/paper/network/layers.h"
#include "core/temporal/paper/network/tensor_rows.h"

#include <ATen/Functions.h>

namespace murmr {
namespace {

/// With time outermost, each tap of a convolution is one matrix product of shifted rows.
struct Tap {
    std::int64_t index;
    std::int64_t inputTime;
    std::int64_t outputTime;
    std::int64_t rows;
    /// The middle tap comes first, since it reaches every row.
    bool isFirst;
};

std::vector<Tap> tapsOf(const Tensor& x, const Tensor& weights) {
    const std::int64_t middle = weights.size(0) / 2;
    std::vector<Tap> taps{{middle, 0, 0, x.size(0) * x.size(1), true}};
    for (std::int64_t shift = 1; shift <= middle && shift < x.size(0); ++shift) {
        const std::int64_t rows = (x.size(0) - shift) * x.size(1);
        taps.insert(taps.end(),
                    {{middle - shift, 0, shift, rows, false}, {middle + shift, shift, 0, rows, false}});
    }
    return taps;
}

struct Convolution : torch::autograd::Function<Convolution> {
    static Tensor forward(AutogradContext* context, const Tensor& x, const Tensor& weights,
                          const Tensor& bias) {
        Tensor y = x.new_empty({x.size(0), x.size(1), weights.size(2)});
        for (const Tap& tap : tapsOf(x, weights)) {
            const kernels::Output result = outputAt(y, tap.outputTime);
            kernels::multiply({inputAt(x, tap.inputTime), inputAt(weights, tap.index),
                               asInput(tap.isFirst ? everyRow(bias) : result), result, tap.rows, x.size(2),
                               y.size(2)});
        }
        context->save_for_backward({x, weights});
        return y;
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients) {
        const variable_list saved = context->get_saved_variables();
        const Tensor& x = saved[0];
        const Tensor ofY = gradients[0].contiguous();
        const Tensor zeros = x.new_zeros({std::max(x.size(2), ofY.size(2))});
        const auto taps = tapsOf(x, saved[1]);
        const Tensor ofWeights = at::zeros_like(saved[1]);
        for (const Tap& tap : taps) {
            kernels::multiply({inputAt(x, tap.inputTime), inputAt(ofY, tap.outputTime),
                               asInput(everyRow(zeros)), outputAt(ofWeights, tap.index), x.size(2), tap.rows,
                               ofY.size(2), true});
        }
        Tensor ofX;
        if (x.requires_grad()) {
            ofX = at::empty_like(x);
            const Tensor transposed = transposedSlices(saved[1]);
            for (const Tap& tap : taps) {
                const kernels::Output result = outputAt(ofX, tap.inputTime);
                kernels::multiply({inputAt(ofY, tap.outputTime), inputAt(transposed, tap.index),
                                   asInput(tap.isFirst ? everyRow(zeros) : result), result, tap.rows,
                                   ofY.size(2), x.size(2)});
            }
        }
        return {ofX, ofWeights, sumOfRows(ofY)};
    }
};

/// Upsampling repeats each step, so its products with the three taps are taken once, before. This adds up,
/// for each step of the longer sequence, the three that it needs.
struct Spreading : torch::autograd::Function<Spreading> {
    /// Calls visit(time in the output, time in the products, tap).
    template <typename Visit>
    static void forEachTerm(std::int64_t length, Visit visit) {
        for (std::int64_t time = 0; time < length; ++time) {
            for (std::int64_t tap = time == 0 ? 1 : 0; tap < 3 && time + tap <= length; ++tap) {
                visit(time, (time + tap - 1) / 2, tap);
            }
        }
    }

    static Tensor forward(AutogradContext* context, const Tensor& products, std::int64_t width) {
        Tensor y = products.new_zeros({2 * products.size(0), products.size(1), width});
        forEachTerm(y.size(0), [&](std::int64_t time, std::int64_t source, std::int64_t tap) {
            kernels::add(inputAt(products, source, tap * width), outputAt(y, time), y.size(1), width);
        });
        context->saved_data["sizes"] = products.sizes();
        return y;
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients) {
        const Tensor ofY = gradients[0].contiguous();
        const std::int64_t width = ofY.size(2);
        const Tensor ofProducts = ofY.new_zeros(context->saved_data["sizes"].toIntVector());
        forEachTerm(ofY.size(0), [&](std::int64_t time, std::int64_t source, std::int64_t tap) {
            kernels::add(inputAt(ofY, time), outputAt(ofProducts, source, tap * width), ofY.size(1), width);
        });
        return {ofProducts, Tensor()};
    }
};

struct Pooling : torch::autograd::Function<Pooling> {
    static Tensor forward(AutogradContext* context, const Tensor& x) {
        Tensor y = x.new_empty({x.size(0) / 2, x.size(1), x.size(2)});
        for (std::int64_t time = 0; time < y.size(0); ++time) {
            kernels::pool(inputAt(x, 2 * time)[0], inputAt(x, 2 * time + 1)[0], outputAt(y, time)[0],
                          x.stride(0));
        }
        context->save_for_backward({x});
        return y;
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients) {
        const Tensor x = context->get_saved_variables()[0];
        const Tensor ofY = gradients[0].contiguous();
        const Tensor ofX = at::empty_like(x);
        for (std::int64_t time = 0; time < ofY.size(0); ++time) {
            kernels::poolBackward(inputAt(x, 2 * time)[0], inputAt(ofY, time)[0], outputAt(ofX, 2 * time)[0],
                                  x.stride(0));
        }
        return {ofX};
    }
};

class FusedLayers final : public Layers {
public:
    Tensor convolve(const Tensor& x, const Affine& layer) const override {
        return Convolution::apply(x, layer.weights, layer.bias);
    }

    Tensor upsampleAndConvolve(const Tensor& x, const Affine& layer) const override {
        const std::int64_t width = layer.weights.size(2);
        const std::int64_t padding =
            (kernels::widthStep - 3 * width % kernels::widthStep) % kernels::widthStep;
        const Tensor sideBySide = layer.weights.transpose(0, 1).reshape({1, -1, 3 * width});
        // The bias goes with the middle tap, which every step gets once.
        const Affine dense{at::constant_pad_nd(sideBySide, {0, padding}),
                           at::constant_pad_nd(layer.bias, {width, width + padding})};
        return Spreading::apply(convolve(x, dense), width);
    }

    Tensor rectifyAndPool(const Tensor& x) const override { return Pooling::apply(x); }

    Tensor biLstm(const Tensor& x, const Recurrent& layer, std::int64_t steps) const override {
        return fusedRecurrence(convolve(x, layer.input), layer.hidden, steps);
    }
};

} // namespace

const Layers& fusedLayers() {
    static const FusedLayers layers;
    return layers;
}

} // namespace murmr
