murmr_add_tests(fuzz LINK murmr_import murmr_coding murmr_live)

# packaging/fuzz builds this with Clang. The parsers outside core/import come as sources, which spares it
# the libraries around them.
if(MURMR_FUZZ)
  set(parsers coding/label_file live/clock_estimate live/headset live/headset_data live/line live/microphone
              live/scene)
  list(TRANSFORM parsers REPLACE ".+" ${PROJECT_SOURCE_DIR}/core/\\0.cpp)
  add_executable(fuzz_parsers entry.cpp seeds.cpp soundness.cpp targets.cpp ${parsers})
  target_link_libraries(fuzz_parsers PRIVATE murmr_import Eigen3::Eigen)
  target_link_options(fuzz_parsers PRIVATE -fsanitize=fuzzer)
endif()
