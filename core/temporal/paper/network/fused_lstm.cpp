#include "core/temporal/paper/network/fused_lstm.h"

#include "core/temporal/paper/network/tensor_rows.h"

namespace murmr {
namespace {

constexpr std::int64_t gateSize = 4 * hiddenSize;
constexpr std::array<float, hiddenSize> emptyState{};

/// One direction's way through the steps, and its columns in the tensors that both share.
struct Sweep {
    Tensor gates;
    Tensor cells;
    std::int64_t direction;

    std::int64_t stateColumn() const { return direction * hiddenSize; }
    std::int64_t gateColumn() const { return direction * gateSize; }
    std::int64_t timeOf(std::int64_t step) const { return direction == 0 ? step : gates.size(0) - 1 - step; }

    kernels::Input stateBefore(const Tensor& states, std::int64_t step) const {
        return step == 0 ? kernels::Input{emptyState.data(), 0}
                         : inputAt(states, timeOf(step - 1), stateColumn());
    }

    kernels::LstmStep at(std::int64_t step) const {
        return {outputAt(gates, timeOf(step), gateColumn()), stateBefore(cells, step),
                outputAt(cells, timeOf(step), stateColumn()), gates.size(1)};
    }
};

struct Recurrence : torch::autograd::Function<Recurrence> {
    static Tensor forward(AutogradContext* context, const Tensor& projected, const Tensor& weights,
                          std::int64_t steps) {
        const std::int64_t batch = projected.size(1);
        const bool isHeld = projected.size(0) < steps;
        const Tensor gates = projected.new_empty({steps, batch, 2 * gateSize});
        const Tensor cells = projected.new_empty({steps, batch, 2 * hiddenSize});
        Tensor hidden = at::empty_like(cells);
        for (const std::int64_t direction : {0, 1}) {
            const Sweep sweep{gates, cells, direction};
            for (std::int64_t step = 0; step < steps; ++step) {
                const std::int64_t time = sweep.timeOf(step);
                const kernels::LstmStep current = sweep.at(step);
                kernels::multiply({sweep.stateBefore(hidden, step), inputAt(weights, direction),
                                   inputAt(projected, isHeld ? 0 : time, sweep.gateColumn()), current.gates,
                                   batch, step == 0 ? 0 : hiddenSize, gateSize});
                kernels::lstmForward(current, outputAt(hidden, time, sweep.stateColumn()));
            }
        }
        context->save_for_backward({weights, gates, cells, hidden});
        context->saved_data["isHeld"] = isHeld;
        return hidden;
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients) {
        const variable_list saved = context->get_saved_variables();
        const Tensor transposed = transposedSlices(saved[0]);
        const Tensor& hidden = saved[3];
        const std::int64_t batch = hidden.size(1);
        const Tensor ofHidden = gradients[0].clone(at::MemoryFormat::Contiguous);
        const Tensor ofCell = hidden.new_zeros({2, batch, hiddenSize});
        const Tensor ofGates = at::empty_like(saved[1]);
        const Tensor ofWeights = at::zeros_like(saved[0]);
        for (const std::int64_t direction : {0, 1}) {
            const Sweep sweep{saved[1], saved[2], direction};
            for (std::int64_t step = hidden.size(0) - 1; step >= 0; --step) {
                const std::int64_t time = sweep.timeOf(step);
                const kernels::Output current = outputAt(ofGates, time, sweep.gateColumn());
                kernels::lstmBackward(sweep.at(step), inputAt(ofHidden, time, sweep.stateColumn()),
                                      outputAt(ofCell, direction), current);
                if (step > 0) {
                    const kernels::Output earlier =
                        outputAt(ofHidden, sweep.timeOf(step - 1), sweep.stateColumn());
                    kernels::multiply({asInput(current), inputAt(transposed, direction), asInput(earlier),
                                       earlier, batch, gateSize, hiddenSize});
                    kernels::multiply({sweep.stateBefore(hidden, step), asInput(current),
                                       inputAt(ofWeights, direction), outputAt(ofWeights, direction),
                                       hiddenSize, batch, gateSize, true});
                }
            }
        }
        return {context->saved_data["isHeld"].toBool() ? ofGates.sum(0, true) : ofGates, ofWeights, Tensor()};
    }
};

} // namespace

Tensor fusedRecurrence(const Tensor& projected, const Tensor& weights, std::int64_t steps) {
    return Recurrence::apply(projected, weights, steps);
}

} // namespace murmr
