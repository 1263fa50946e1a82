#include "widgets/common/theme.h"

#include "core/base/person_colours.h"

#include <QGuiApplication>
#include <QPalette>

#include <array>

namespace murmr {
namespace {

/// Past the end of a palette, its colours come again lighter.
template <std::size_t Size>
QColor cycled(const std::array<QRgb, Size>& palette, int index) {
    return QColor(palette.at(index % Size)).lighter(100 + 35 * static_cast<int>(index / Size));
}

} // namespace

const Theme& Theme::light() {
    static const Theme colours{0xEEF0F3, 0xFFFFFF, 0xD5D9E0, 0x1B2029, 0x5D6674,
                               0x4C45D3, 0xE7E6FB, 0x8A5200, 0xFFF3DC, 0xC62F2F};
    return colours;
}

const Theme& Theme::dark() {
    static const Theme colours{0x14171C, 0x1F232B, 0x39404C, 0xE7EAF0, 0x9DA6B5,
                               0xA6A1FF, 0x34345A, 0xF2C063, 0x3D3220, 0xFF7A70};
    return colours;
}

const Theme& theme() {
    return QGuiApplication::palette().color(QPalette::Window).lightness() < 128 ? Theme::dark()
                                                                                : Theme::light();
}

QColor patternColour(int cluster) {
    // Okabe and Ito's colours, then three of Paul Tol's.
    return cycled(std::to_array<QRgb>({0x0072B2, 0xE69F00, 0x009E73, 0xCC79A7, 0x56B4E9, 0xD55E00, 0xF0E442,
                                       0x882255, 0x999933, 0x8C8CD9}),
                  cluster);
}

QColor phaseColour(int phase) {
    // Paul Tol's light colours.
    return cycled(
        std::to_array<QRgb>({0xDDDDDD, 0x99DDFF, 0xEEDD88, 0xFFAABB, 0xBBCC33, 0x77AADD, 0xEE8866, 0x44BB99}),
        phase);
}

QColor personColour(int person) {
    return cycled(personColours, person);
}

QColor categoryColour(int index) {
    // Paul Tol's bright colours, and past them hues a golden angle apart.
    constexpr auto palette =
        std::to_array<QRgb>({0x4477AA, 0xEE6677, 0x228833, 0xCCBB44, 0x66CCEE, 0xAA3377, 0x999999});
    return index < std::ssize(palette) ? QColor(palette.at(index))
                                       : QColor::fromHsl(index * 137 % 360, 140, 100 + index % 3 * 25);
}

QColor divergingColour(double value) {
    return mixed(theme().window, value < 0 ? 0x2F6FB7 : 0xC8442F, std::min(std::abs(value), 1.0));
}

QColor mixed(const QColor& from, const QColor& to, double share) {
    const auto part = [share](int a, int b) { return qRound(a + share * (b - a)); };
    return {part(from.red(), to.red()), part(from.green(), to.green()), part(from.blue(), to.blue())};
}

QBrush missingDataBrush() {
    return {faded(theme().mutedText, 0.5), Qt::BDiagPattern};
}

QColor inkOn(const QColor& background) {
    return qGray(background.rgb()) > 135 ? QColor(0x14171C) : QColor(Qt::white);
}

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

} // namespace murmr
