pkg_check_modules(FFTW REQUIRED IMPORTED_TARGET fftw3f)
murmr_add_library(audio PUBLIC murmr_recording PRIVATE murmr_media Eigen3::Eigen PkgConfig::FFTW)
