pkg_check_modules(FFMPEG REQUIRED IMPORTED_TARGET libavformat>=59.27 libavcodec libavutil libswresample libswscale)
pkg_check_modules(SOUNDTOUCH REQUIRED IMPORTED_TARGET soundtouch)
murmr_add_library(media PUBLIC murmr_base Qt6::Gui PRIVATE PkgConfig::FFMPEG PkgConfig::SOUNDTOUCH)
