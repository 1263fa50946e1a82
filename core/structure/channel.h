#pragma once

#include <QString>

#include <array>

namespace murmr {

enum class Channel { Conversation, Attention, Proximity, Fused, Addressed };

/// The paper's three channels, which the fused one is made of.
inline constexpr std::array measuredChannels{Channel::Conversation, Channel::Attention, Channel::Proximity};
inline constexpr std::array allChannels{Channel::Conversation, Channel::Attention, Channel::Proximity,
                                        Channel::Fused, Channel::Addressed};

constexpr bool isDirected(Channel channel) {
    return channel != Channel::Attention && channel != Channel::Proximity;
}

/// The name in tables and projects.
QString channelKey(Channel channel);
/// The translated name for people to read.
QString channelTitle(Channel channel);

} // namespace murmr
