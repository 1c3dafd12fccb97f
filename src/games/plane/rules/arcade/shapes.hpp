#pragma once

#include <array>

#include "games/shooter/rules/hit_shape.hpp"

// Hit shapes, about the centre of a craft that faces down. A test measures each against its picture.
namespace arcade::plane::arcade_mode::shapes {

using shooter::HitPart;

inline constexpr auto scout = std::to_array<HitPart>(
    {Box{-13, -20.5F, 6.5F, 7.5F}, Box{6.5F, -20.5F, 6.5F, 7.5F}, Box{-6.5F, -19.5F, 13, 35},
     Circle{{-6.5F, -1}, 6}, Circle{{6.5F, -1}, 6}, Box{-21.5F, 2.5F, 7.5F, 12.5F},
     Box{14, 2.5F, 7.5F, 12.5F}, Circle{{-12.5F, 5.5F}, 7.5F}, Circle{{12.5F, 5.5F}, 7.5F},
     Circle{{-1, 15}, 5}, Circle{{1, 15}, 5}});

inline constexpr auto biplane =
    std::to_array<HitPart>({Box{-5, -23, 10, 44.5F}, Box{-13, -22.5F, 9, 9}, Box{4, -22.5F, 9, 9},
                            Box{-22, -6.5F, 44, 14.5F}, Box{-24.5F, 2, 20, 12}, Box{4.5F, 2, 20, 12}});

inline constexpr auto fighter = std::to_array<HitPart>(
    {Box{-21.5F, -27, 43, 9.5F}, Box{-17, -25, 7, 48.5F}, Box{10, -25, 7, 48.5F}, Box{-28, -2, 27, 14},
     Box{1, -2, 27, 14}, Circle{{0, 7}, 15}, Circle{{0, 21}, 5}});

inline constexpr auto diver =
    std::to_array<HitPart>({Box{-12, -23, 24, 8.5F}, Box{-4.5F, -15, 9, 37.5F}, Box{-24.5F, -10, 9, 13},
                            Box{15.5F, -10, 9, 13}, Box{-12.5F, -6, 9, 20.5F}, Box{3.5F, -6, 9, 20.5F},
                            Circle{{-13.5F, 0.5F}, 7}, Circle{{13.5F, 0.5F}, 7}});

inline constexpr auto gyro =
    std::to_array<HitPart>({Box{-4.5F, -28.5F, 9, 46}, Box{-14, -28, 9.5F, 9}, Box{4.5F, -28, 9.5F, 9},
                            Box{-26.5F, -6.5F, 24.5F, 22.5F}, Box{2, -6.5F, 24.5F, 22.5F}, Circle{{0, 0}, 14},
                            Circle{{-2.5F, 16}, 10.5F}, Circle{{2.5F, 16}, 10.5F}});

inline constexpr auto bomber = std::to_array<HitPart>(
    {Box{-36, -42, 30, 16.5F}, Box{6, -42, 30, 16.5F}, Circle{{0, -29.5F}, 15.5F},
     Box{-23.5F, -15.5F, 47, 49.5F}, Circle{{-27, 7}, 21}, Circle{{27, 7}, 21}, Box{-10, 34, 20, 12}});

inline constexpr auto blimp = std::to_array<HitPart>(
    {Box{-33, -61, 14, 25}, Box{19, -61, 14, 25}, Box{-28, -59, 56, 108}, Box{-55, -16, 18, 37},
     Box{37, -16, 18, 37}, Circle{{-4, 4}, 33}, Circle{{4, 4}, 33}, Box{-18, 9, 36, 51}});

inline constexpr auto courier = std::to_array<HitPart>(
    {Box{-8.5F, -28.5F, 17, 56.5F}, Circle{{-10.5F, -23}, 5.5F}, Circle{{10.5F, -23}, 5.5F},
     Circle{{0, 4.5F}, 17}, Circle{{-22, 6.5F}, 9}, Circle{{22, 6.5F}, 9}});

inline constexpr auto albatross = std::to_array<HitPart>(
    {Box{-20, -89, 40, 180}, Box{-64, -87, 58, 28}, Box{6, -87, 58, 28}, Box{-26, -35, 52, 108},
     Box{-90, -29, 66, 72}, Box{24, -29, 66, 72}, Box{-146, -21, 72, 48}, Box{74, -21, 72, 48}});

inline constexpr auto leviathan = std::to_array<HitPart>(
    {Box{-108, -109, 70, 182}, Box{38, -109, 70, 182}, Circle{{0, -49}, 26}, Box{-122, -15, 88, 32},
     Box{34, -15, 88, 32}, Circle{{0, 1}, 62}, Box{-78, 51, 18, 58}, Box{60, 51, 18, 58},
     Circle{{-72, 75}, 30}, Circle{{72, 75}, 30}});

inline constexpr auto manta = std::to_array<HitPart>(
    {Box{-34, -56, 68, 134}, Box{-52, -50, 26, 114}, Box{26, -50, 26, 114}, Box{-158, -46, 58, 48},
     Box{100, -46, 58, 48}, Box{-114, -44, 72, 76}, Box{42, -44, 72, 76}, Circle{{-120, -12}, 34},
     Circle{{120, -12}, 34}, Circle{{-56, 2}, 46}, Circle{{56, 2}, 46}});

}  // namespace arcade::plane::arcade_mode::shapes
