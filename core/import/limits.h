#pragma once

#include <cstddef>
#include <cstdint>

// Input past these is refused; docs/limits.md lists them. Those on people and duration are in recording.h.

namespace murmr {

inline constexpr std::int64_t mebibyte = 1 << 20;

inline constexpr std::size_t longestLine = mebibyte;
inline constexpr std::int64_t mostLines = 10'000'000;
/// A logger that is killed can leave runs of zero bytes in its file.
inline constexpr std::int64_t mostZeroBytes = 64 * mebibyte;
inline constexpr std::int64_t largestTable = 2048 * mebibyte;
/// For files that are read whole: annotations, XDF and JSON.
inline constexpr std::int64_t largestAnnotation = 128 * mebibyte;
inline constexpr std::int64_t largestXdf = 512 * mebibyte;
inline constexpr std::int64_t largestJson = 4 * mebibyte;
/// Of XML elements, and of tiers that depend on each other.
inline constexpr int deepestNesting = 100;
inline constexpr std::size_t mostColumns = 5'000;
inline constexpr std::size_t mostProfileStreams = 100;
/// Names in one gaze table, and boxes and spheres in one session.
inline constexpr std::size_t mostGazeObjects = 100'000;
inline constexpr std::size_t mostSceneObjects = 5'000;
/// Speakers or tiers in one file.
inline constexpr std::size_t mostSpeakers = 1'000;
/// The first limit counts folders and recordings. The second also counts the files that are passed over, such
/// as a video's frames.
inline constexpr std::size_t mostFilesInSession = 10'000;
inline constexpr std::size_t mostEntriesInSession = 500'000;
inline constexpr int deepestFolder = 8;

} // namespace murmr
