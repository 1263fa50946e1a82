#include "core/structure/channel.h"

#include "core/base/text.h"

namespace murmr {

QString channelKey(Channel channel) {
    return std::array{"conversation", "attention", "proximity", "fused", "addressed"}.at(
        static_cast<int>(channel));
}

QString channelTitle(Channel channel) {
    return std::array{Text::tr("Conversation"), Text::tr("Attention"), Text::tr("Proximity"),
                      Text::tr("Fused"), Text::tr("Addressed")}
        .at(static_cast<int>(channel));
}

} // namespace murmr
