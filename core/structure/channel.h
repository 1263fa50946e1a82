#pragma once

#include <QString>

#include <array>

namespace murmr {

enum class Channel { Conversation, Attention, Proximity, Fused };

/// The channels that are measured, in seconds, and that the fused one is made of.
inline constexpr std::array measuredChannels{Channel::Conversation, Channel::Attention, Channel::Proximity};
inline constexpr std::array allChannels{Channel::Conversation, Channel::Attention, Channel::Proximity,
                                        Channel::Fused};

constexpr bool isDirected(Channel channel) {
    return channel == Channel::Conversation || channel == Channel::Fused;
}

/// The name in tables and projects.
QString channelKey(Channel channel);
/// The translated name for people to read.
QString channelTitle(Channel channel);

} // namespace murmr
