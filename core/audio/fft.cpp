#include "core/audio/fft.h"

#include <fftw3.h>

#include <algorithm>
#include <mutex>

namespace murmr::audio {
namespace {

/// Of FFTW's functions, only those that run a plan may be called from several threads.
std::mutex plannerMutex;

} // namespace

void Fft::Release::operator()(void* buffer) const {
    const std::scoped_lock lock(plannerMutex);
    fftwf_free(buffer);
}

void Fft::Release::operator()(fftwf_plan_s* plan) const {
    const std::scoped_lock lock(plannerMutex);
    fftwf_destroy_plan(plan);
}

Fft::Fft(std::size_t size) : m_size(size) {
    const std::scoped_lock lock(plannerMutex);
    m_samples.reset(fftwf_alloc_real(size));
    fftwf_complex* frequencies = fftwf_alloc_complex(size / 2 + 1);
    m_spectrum.reset(reinterpret_cast<std::complex<float>*>(frequencies));
    if (!m_samples || !m_spectrum) {
        throw std::bad_alloc();
    }
    // Plans that are estimated, and not timed, round the same way on every run.
    m_forward.reset(
        fftwf_plan_dft_r2c_1d(static_cast<int>(size), m_samples.get(), frequencies, FFTW_ESTIMATE));
    m_backward.reset(
        fftwf_plan_dft_c2r_1d(static_cast<int>(size), frequencies, m_samples.get(), FFTW_ESTIMATE));
}

void Fft::forward() {
    fftwf_execute(m_forward.get());
}

void Fft::backward() {
    fftwf_execute(m_backward.get());
}

std::span<std::complex<float>> Fft::spectrumOf(std::span<const float> signal) {
    std::fill(std::ranges::copy(signal, samples().begin()).out, samples().end(), 0.0F);
    forward();
    return spectrum();
}

} // namespace murmr::audio
