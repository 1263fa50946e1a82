#pragma once

#include <complex>
#include <memory>
#include <span>

struct fftwf_plan_s;

namespace murmr::audio {

/// The Fourier transform of real samples, between two buffers of its own. For one thread at a time.
class Fft {
public:
    explicit Fft(std::size_t size);

    std::span<float> samples() { return {m_samples.get(), m_size}; }
    /// The size / 2 + 1 frequencies from 0 up.
    std::span<std::complex<float>> spectrum() { return {m_spectrum.get(), m_size / 2 + 1}; }

    void forward();
    /// Gives the samples times the size, and spoils the spectrum.
    void backward();
    /// The spectrum of `signal` followed by silence.
    std::span<std::complex<float>> spectrumOf(std::span<const float> signal);

private:
    struct Release {
        void operator()(void* buffer) const;
        void operator()(fftwf_plan_s* plan) const;
    };

    std::size_t m_size;
    std::unique_ptr<float, Release> m_samples;
    std::unique_ptr<std::complex<float>, Release> m_spectrum;
    std::unique_ptr<fftwf_plan_s, Release> m_forward;
    std::unique_ptr<fftwf_plan_s, Release> m_backward;
};

} // namespace murmr::audio
