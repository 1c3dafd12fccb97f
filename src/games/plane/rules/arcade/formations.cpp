#include "games/plane/rules/arcade/formations.hpp"

#include <array>

namespace arcade::plane::arcade_mode {
namespace {

template <std::size_t count>
using Route = std::array<shooter::Waypoint, count>;

constexpr Route<2> straight{{{0, {240, -40}}, {290, {240, 840}}}};
constexpr Route<6> slalom{{{0, {160, -40}},
                           {60, {280, 130}},
                           {125, {160, 300}},
                           {190, {280, 470}},
                           {250, {160, 650}},
                           {310, {240, 840}}}};
constexpr Route<6> hook{{{0, {110, -40}},
                         {80, {110, 280}},
                         {125, {175, 430}},
                         {160, {300, 430}},
                         {205, {370, 280}},
                         {285, {370, -40}}}};
constexpr Route<8> loop{{{0, {-40, 90}},
                         {75, {220, 130}},
                         {115, {335, 240}},
                         {155, {235, 350}},
                         {195, {130, 245}},
                         {235, {235, 150}},
                         {275, {365, 210}},
                         {335, {530, 400}}}};
constexpr Route<5> sentry{
    {{0, {150, -40}}, {60, {150, 190}}, {190, {150, 190}}, {260, {100, 400}}, {330, {-50, 620}}}};
constexpr Route<4> cross{{{0, {30, -40}}, {70, {110, 210}}, {150, {310, 420}}, {230, {530, 560}}}};
constexpr Route<4> lumber{{{0, {240, -60}}, {100, {240, 130}}, {340, {240, 330}}, {620, {240, 870}}}};
constexpr Route<3> perch{{{0, {240, -40}}, {45, {240, 150}}, {105, {240, 150}}}};
constexpr Route<6> hover{{{0, {60, -40}},
                          {70, {100, 150}},
                          {150, {185, 220}},
                          {230, {100, 290}},
                          {310, {150, 170}},
                          {400, {60, -50}}}};
constexpr Route<5> loiter{
    {{0, {200, -80}}, {130, {200, 150}}, {260, {270, 200}}, {390, {200, 180}}, {520, {200, -80}}}};
constexpr Route<6> braid{{{0, {120, -40}},
                          {75, {350, 140}},
                          {150, {120, 320}},
                          {225, {350, 500}},
                          {295, {120, 680}},
                          {350, {240, 845}}}};
constexpr Route<5> delivery{
    {{0, {120, -45}}, {90, {150, 140}}, {210, {320, 230}}, {330, {190, 330}}, {470, {-50, 380}}}};

using enum EnemyType;
using enum Order;

// clang-format off
constexpr auto formation_table = std::to_array<Formation>({
    // name     level  type     path      order  count gap step leeway room
    {"supply",     1,  courier, delivery, file,     1,  0,   0,    0,    0},
    {"vee",        1,  scout,   straight, vee,      5, 11,  50,   90,  110},
    {"snake",      1,  scout,   slalom,   file,     7, 15,   0,  100,  140},
    {"hook",       1,  scout,   hook,     file,     6, 14,   0,   50,  130},
    {"sentries",   1,  fighter, sentry,   mirrored, 1,  0,   0,   10,  110},
    {"loop",       2,  biplane, loop,     file,     5, 17,   0,    0,  150},
    {"pincer",     3,  scout,   cross,    mirrored, 5, 15,   0,    0,  150},
    {"bomber",     3,  bomber,  lumber,   file,     1,  0,   0,  130,  130},
    {"dive",       4,  diver,   perch,    file,     4, 22,  90,   50,  150},
    {"gyros",      6,  gyro,    hover,    mirrored, 1,  0,   0,    0,  150},
    {"wall",       7,  scout,   straight, file,     8,  3,  54,   20,  140},
    {"blimp",      8,  blimp,   loiter,   file,     1,  0,   0,   80,  220},
    {"braid",      9,  biplane, braid,    mirrored, 4, 19,   0,    0,  190},
    {"squadron",  11,  fighter, straight, vee,      5, 14,  76,   40,  190},
    {"armada",    13,  bomber,  lumber,   vee,      3, 45, 140,   20,  330},
    {"swarm",     16,  diver,   perch,    vee,      7, 20,  62,   20,  190},
});
// clang-format on

}  // namespace

std::span<const Formation> all_formations() {
    return formation_table;
}

}  // namespace arcade::plane::arcade_mode
