#include "core/temporal/paper/network/kernels.h"

#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/temporal/paper/network/kernels.cpp"
#include <hwy/foreach_target.h> // NOLINT(misc-header-include-cycle): Highway includes this file per target.

// After foreach_target.h, which decides what these compile to.
#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace murmr::kernels::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, widthStep>;
using Vector = hn::Vec<Floats>;
constexpr Floats floats;
constexpr std::int64_t lanes = hn::MaxLanes(floats);

HWY_INLINE Vector load(const float* from) {
    return hn::LoadU(floats, from);
}

HWY_INLINE void store(Vector value, float* to) {
    hn::StoreU(value, floats, to);
}

/// Keeps a Height × Span block of the result in registers. The matrices fit the cache, so nothing is packed.
template <int Height, int Span>
HWY_INLINE void multiplyBlock(const Product& p, std::int64_t row, std::int64_t column) {
    std::array<Vector, Height * Span> sums{};
#pragma GCC unroll 24
    for (int i = 0; i < Height * Span; ++i) {
        sums[i] = load(p.start[row + i / Span] + column + i % Span * lanes);
    }
    const std::int64_t rowStep = p.isLeftTransposed ? 1 : p.left.stride;
    const std::int64_t depthStep = p.isLeftTransposed ? p.left.stride : 1;
    for (std::int64_t k = 0; k < p.depth; ++k) {
        const float* left = p.left.first + row * rowStep + k * depthStep;
        const float* right = p.right[k] + column;
#pragma GCC unroll 24
        for (int i = 0; i < Height * Span; ++i) {
            sums[i] = hn::MulAdd(hn::Set(floats, left[i / Span * rowStep]), load(right + i % Span * lanes),
                                 sums[i]);
        }
    }
    const Output result = p.result;
#pragma GCC unroll 24
    for (int i = 0; i < Height * Span; ++i) {
        store(sums[i], result[row + i / Span] + column + i % Span * lanes);
    }
}

/// Works through the columns from `column` on in strips of Span vectors, and returns the first one left over.
template <int Height, int Span>
std::int64_t multiplyStrips(const Product& p, std::int64_t column) {
    for (; column + Span * lanes <= p.width; column += Span * lanes) {
        std::int64_t row = 0;
        for (; row + Height <= p.rows; row += Height) {
            multiplyBlock<Height, Span>(p, row, column);
        }
        for (; row < p.rows; ++row) {
            multiplyBlock<1, Span>(p, row, column);
        }
    }
    return column;
}

void multiplyMatrices(const Product& p) {
    // The instruction sets with 16 lanes also have twice the registers.
    if constexpr (lanes == 16) {
        multiplyStrips<8, 1>(p, multiplyStrips<8, 2>(p, multiplyStrips<4, 4>(p, 0)));
    } else {
        multiplyStrips<4, 2>(p, 0);
    }
}

void addRows(Input addend, Output sum, std::int64_t rows, std::int64_t width) {
    for (std::int64_t row = 0; row < rows; ++row) {
        std::int64_t i = 0;
        for (; i + lanes <= width; i += lanes) {
            store(load(sum[row] + i) + load(addend[row] + i), sum[row] + i);
        }
        for (; i < width; ++i) {
            sum[row][i] += addend[row][i];
        }
    }
}

void poolRuns(const float* first, const float* second, float* result, std::int64_t count) {
    for (std::int64_t i = 0; i < count; i += lanes) {
        store(hn::Max(hn::Max(load(first + i), load(second + i)), hn::Zero(floats)), result + i);
    }
}

void unpoolRuns(const float* inputs, const float* gradient, float* result, std::int64_t count) {
    for (std::int64_t i = 0; i < count; i += lanes) {
        const Vector first = load(inputs + i);
        const Vector second = load(inputs + count + i);
        const Vector passed =
            hn::IfThenElseZero(hn::Max(first, second) > hn::Zero(floats), load(gradient + i));
        store(hn::IfThenZeroElse(second > first, passed), result + i);
        store(hn::IfThenElseZero(second > first, passed), result + count + i);
    }
}

HWY_INLINE Vector sigmoid(Vector x) {
    const Vector one = hn::Set(floats, 1);
    return one / (one + hn::Exp(floats, hn::Min(hn::Neg(x), hn::Set(floats, 30))));
}

HWY_INLINE Vector hyperbolicTangent(Vector x) {
    return hn::MulSub(sigmoid(x + x), hn::Set(floats, 2), hn::Set(floats, 1));
}

void stepForward(const LstmStep& step, Output hidden) {
    // Two short loops, of which the processor can overlap more rounds than of one long one.
    for (std::int64_t row = 0; row < step.rows; ++row) {
        float* gates = step.gates[row];
        for (std::int64_t i = 0; i < 4 * hiddenSize; i += lanes) {
            const Vector gate = load(gates + i);
            store(i / hiddenSize == 2 ? hyperbolicTangent(gate) : sigmoid(gate), gates + i);
        }
    }
    for (std::int64_t row = 0; row < step.rows; ++row) {
        for (std::int64_t i = 0; i < hiddenSize; i += lanes) {
            const float* gates = step.gates[row] + i;
            const Vector cell = load(gates + hiddenSize) * load(step.previousCell[row] + i) +
                                load(gates) * load(gates + 2 * hiddenSize);
            store(cell, step.cell[row] + i);
            store(load(gates + 3 * hiddenSize) * hyperbolicTangent(cell), hidden[row] + i);
        }
    }
}

void stepBackward(const LstmStep& step, Input hiddenGradient, Output cellGradient, Output gateGradient) {
    const Vector one = hn::Set(floats, 1);
    for (std::int64_t row = 0; row < step.rows; ++row) {
        for (std::int64_t i = 0; i < hiddenSize; i += lanes) {
            const float* gates = step.gates[row] + i;
            const Vector input = load(gates);
            const Vector forget = load(gates + hiddenSize);
            const Vector candidate = load(gates + 2 * hiddenSize);
            const Vector output = load(gates + 3 * hiddenSize);
            const Vector squashed = hyperbolicTangent(load(step.cell[row] + i));
            const Vector passed = load(hiddenGradient[row] + i) * output;
            const Vector ofCell = load(cellGradient[row] + i) + passed * (one - squashed * squashed);
            float* result = gateGradient[row] + i;
            store(ofCell * candidate * input * (one - input), result);
            store(ofCell * load(step.previousCell[row] + i) * forget * (one - forget), result + hiddenSize);
            store(ofCell * input * (one - candidate * candidate), result + 2 * hiddenSize);
            store(passed * squashed * (one - output), result + 3 * hiddenSize);
            store(ofCell * forget, cellGradient[row] + i);
        }
    }
}

} // namespace
} // namespace murmr::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace murmr::kernels {

HWY_EXPORT(multiplyMatrices);
HWY_EXPORT(addRows);
HWY_EXPORT(poolRuns);
HWY_EXPORT(unpoolRuns);
HWY_EXPORT(stepForward);
HWY_EXPORT(stepBackward);

void multiply(const Product& product) {
    HWY_DYNAMIC_DISPATCH(multiplyMatrices)(product);
}

void add(Input addend, Output sum, std::int64_t rows, std::int64_t width) {
    HWY_DYNAMIC_DISPATCH(addRows)(addend, sum, rows, width);
}

void pool(const float* first, const float* second, float* result, std::int64_t count) {
    HWY_DYNAMIC_DISPATCH(poolRuns)(first, second, result, count);
}

void poolBackward(const float* inputs, const float* gradient, float* result, std::int64_t count) {
    HWY_DYNAMIC_DISPATCH(unpoolRuns)(inputs, gradient, result, count);
}

void lstmForward(const LstmStep& step, Output hidden) {
    HWY_DYNAMIC_DISPATCH(stepForward)(step, hidden);
}

void lstmBackward(const LstmStep& step, Input hiddenGradient, Output cellGradient, Output gateGradient) {
    HWY_DYNAMIC_DISPATCH(stepBackward)(step, hiddenGradient, cellGradient, gateGradient);
}

} // namespace murmr::kernels
#endif
