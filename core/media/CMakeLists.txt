pkg_check_modules(FFMPEG REQUIRED IMPORTED_TARGET libavformat>=59.27 libavcodec libavfilter libavutil libswresample libswscale)
murmr_add_library(media PUBLIC murmr_recording Qt6::Gui PRIVATE PkgConfig::FFMPEG)
# libavfilter loads dozens of libraries. Outside the batches, only a program that plays sound links it.
set_source_files_properties(sound_stream.cpp tempo_filter.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
