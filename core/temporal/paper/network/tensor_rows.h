#pragma once

#include "core/temporal/paper/network/kernels.h"

#include <torch/csrc/autograd/custom_function.h>

// What the fused layers share.

namespace murmr {

using at::Tensor;
using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

/// The rows of a contiguous tensor of three dimensions, from tensor[slice] on.
inline kernels::Output outputAt(const Tensor& tensor, std::int64_t slice, std::int64_t column = 0) {
    return {tensor.data_ptr<float>() + slice * tensor.stride(0) + column, tensor.size(2)};
}

inline kernels::Input asInput(kernels::Output rows) {
    return {rows.first, rows.stride};
}

inline kernels::Input inputAt(const Tensor& tensor, std::int64_t slice, std::int64_t column = 0) {
    return asInput(outputAt(tensor, slice, column));
}

/// A vector as every row of a matrix.
inline kernels::Output everyRow(const Tensor& vector) {
    return {vector.data_ptr<float>(), 0};
}

/// The sum of all rows of a contiguous tensor of three dimensions.
inline Tensor sumOfRows(const Tensor& tensor) {
    Tensor sum = tensor.new_zeros({tensor.size(2)});
    kernels::add(inputAt(tensor, 0), everyRow(sum), tensor.size(0) * tensor.size(1), tensor.size(2));
    return sum;
}

/// Each slice transposed. libtorch's general copy takes several times as long for these small matrices.
inline Tensor transposedSlices(const Tensor& tensor) {
    const std::int64_t rows = tensor.size(1);
    const std::int64_t columns = tensor.size(2);
    Tensor result = tensor.new_empty({tensor.size(0), columns, rows});
    auto* next = result.data_ptr<float>();
    for (std::int64_t slice = 0; slice < tensor.size(0); ++slice) {
        const kernels::Input source = inputAt(tensor, slice);
        for (std::int64_t column = 0; column < columns; ++column) {
#pragma GCC unroll 8
            for (std::int64_t row = 0; row < rows; ++row) {
                *next++ = source[row][column];
            }
        }
    }
    return result;
}

} // namespace murmr
