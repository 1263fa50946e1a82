pkg_check_modules(FFMPEG REQUIRED IMPORTED_TARGET libavformat>=59.27 libavcodec libavutil libswresample libswscale)
murmr_add_library(media PUBLIC murmr_base Qt6::Gui PRIVATE PkgConfig::FFMPEG)
