#pragma once

#include "core/temporal/paper/network/architecture.h"

// The arithmetic inside the fused layers, in the widest vector instructions that the processor has.

namespace murmr::kernels {

/// Widths are multiples of this, unless a function says otherwise.
inline constexpr std::int64_t widthStep = 16;

template <typename Number>
struct Rows {
    Number* first = nullptr;
    /// From one row to the next; 0 repeats one row.
    std::int64_t stride = 0;

    Number* operator[](std::int64_t row) const { return first + row * stride; }
};

using Input = Rows<const float>;
using Output = Rows<float>;

/// result = start + left · right, where left is rows × depth and right is depth × width.
struct Product {
    Input left;
    Input right;
    /// May be the result itself.
    Input start;
    Output result;
    std::int64_t rows = 0;
    std::int64_t depth = 0;
    std::int64_t width = 0;
    /// `left` is stored as depth × rows.
    bool isLeftTransposed = false;
};

void multiply(const Product& product);

/// For any width.
void add(Input addend, Output sum, std::int64_t rows, std::int64_t width);

/// ReLU and max pooling of two runs of `count` numbers.
void pool(const float* first, const float* second, float* result, std::int64_t count);
/// Writes the gradients of both runs, which lie one after the other in `inputs` and in `result`.
void poolBackward(const float* inputs, const float* gradient, float* result, std::int64_t count);

/// One time step of one direction of an LSTM, for a batch.
struct LstmStep {
    /// Side by side in libtorch's order: input, forget, cell, output. Forward, they are activated in place.
    Output gates;
    Input previousCell;
    Output cell;
    std::int64_t rows = 0;
};

void lstmForward(const LstmStep& step, Output hidden);
/// Takes `cellGradient` from this step to the previous one, in place.
void lstmBackward(const LstmStep& step, Input hiddenGradient, Output cellGradient, Output gateGradient);

} // namespace murmr::kernels
