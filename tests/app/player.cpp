#include "player.hpp"

#include <array>
#include <format>

namespace arcade::testing {

using nlohmann::json;

/// What has to be known of a game to play it from its `detail`. A new game needs a row.
struct Player::Habits {
    std::string_view game;
    Vec2 across;                          ///< A way to steer that is open at the start.
    double (*steered)(const json&);       ///< How far that way the player's own piece is.
    Vec2 (*pointer_origin)(const json&);  ///< As a share of the field.
    Vec2 (*way_to_score)(const json&, int round);
};

namespace {

Vec2 cell_of(const json& cell) {
    return {cell.at(0), cell.at(1)};
}

double ship_x(const json& detail) {
    return detail.at("player").at("x");
}

Vec2 low_middle(const json& /*detail*/) {
    return {0.5F, 0.75F};
}

Vec2 to_and_fro(const json& /*detail*/, int round) {
    return {round / 6 % 2 == 0 ? 1.F : -1.F, 0};
}

Vec2 snake_head(const json& detail) {
    const Vec2 centre = cell_of(detail.at("body").at(0)) + Vec2{0.5F, 0.5F};
    return {centre.x / 30, centre.y / 20};
}

Vec2 toward_food(const json& detail, int /*round*/) {
    const Vec2 head = cell_of(detail.at("body").at(0));
    const Vec2 back = cell_of(detail.at("body").at(1)) - head;
    const Vec2 offset = cell_of(detail.at("food").at(0)) - head;
    std::array ways{Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}};
    return std::ranges::max(ways, {}, [&](Vec2 way) { return way == back ? -100 : dot(way, offset); });
}

constexpr auto all_habits = std::to_array<Player::Habits>({
    {"plane", {1, 0}, ship_x, low_middle, to_and_fro},
    {"fruit",
     {1, 0},
     [](const json& detail) -> double { return detail.at("fruits").at(0).at("x"); },
     low_middle,
     to_and_fro},
    {"snake",
     {0, 1},
     [](const json& detail) -> double { return snake_head(detail).y; },
     snake_head,
     toward_food},
    {"brick",
     {1, 0},
     [](const json& detail) -> double { return detail.at("paddle").at("x"); },
     low_middle,
     to_and_fro},
    {"thunder", {1, 0}, ship_x, low_middle, to_and_fro},
});

const Player::Habits& habits_of(std::string_view game) {
    const auto* found = std::ranges::find(all_habits, game, &Player::Habits::game);
    if (found == all_habits.end()) throw std::logic_error(std::format("no habits for {}", game));
    return *found;
}

std::string_view name_of(Vec2 heading) {
    if (heading.x != 0) return heading.x < 0 ? "left" : "right";
    return heading.y < 0 ? "up" : "down";
}

bool is_pointer(Device device) {
    return device == Device::mouse || device == Device::touch;
}

}  // namespace

Player::Player(Session& session, Device device, std::string_view game)
    : session_(session), device_(device), habits_(habits_of(game)) {}

void Player::choose(const std::string& button) {
    if (is_pointer(device_)) {
        const Vec2 at = button_box(session_.state(), button).centre();
        return touch_or_click(at, at, 0);
    }
    for (int step = 1; session_.state()["focus"] != button; ++step) {
        if (step > 100) throw std::runtime_error("cannot reach " + button);
        step % 10 == 0 ? press("Down", "dpdown") : press("Right", "dpright");
    }
    press("Return", "a");
}

void Player::start() {
    choose(std::string(habits_.game));
    choose("play");
}

void Player::fire(int ticks) {
    if (!is_pointer(device_)) return press("Space", "a", ticks);
    // Where a click also steers, this is toward a wall.
    const Vec2 at = in_field(session_.state(), {0.5F, 0.01F});
    touch_or_click(at, at, ticks);
}

void Player::steer(Vec2 heading, int ticks) {
    if (device_ == Device::keyboard) return press(name_of(heading), {}, ticks);
    if (device_ == Device::pad) {
        const char* axis = heading.x != 0 ? "leftx" : "lefty";
        return session_.say("pad axis {0} {1}\ntick {2}\npad axis {0} 0", axis, heading.x + heading.y, ticks);
    }
    const json state = session_.state();
    const Vec2 origin = habits_.pointer_origin(state["detail"]);
    const Vec2 to = in_field(state, origin + heading * 0.15F);
    touch_or_click(device_ == Device::touch ? in_field(state, origin) : to, to, ticks);
}

double Player::lean(float side) {
    steer(habits_.across * side, 30);
    if (!is_pointer(device_)) fire(1);
    session_.say("tick 40");
    return habits_.steered(session_.state()["detail"]);
}

void Player::play_until_it_scores() {
    for (int round = 0; round < 2000; ++round) {
        const json state = session_.state();
        if (state["score"] > 0 || !state["outcome"].is_null()) return;
        steer(habits_.way_to_score(state["detail"], round), 6);
        if (habits_.way_to_score == to_and_fro && round % 6 == 2) fire(30);
    }
}

json Player::play_until_it_ends() {
    for (int round = 0; round < 5000; ++round) {
        if (json state = session_.state(); !state["outcome"].is_null()) return state;
        fire(1);
        session_.say("tick 40");
    }
    throw std::runtime_error("the run does not end");
}

void Player::touch_or_click(Vec2 from, Vec2 to, int ticks) {
    const bool is_mouse = device_ == Device::mouse;
    session_.say("{0} down {1} {2} {3}\n{0} move {1} {4} {5}\ntick {6}\n{0} up {1} {4} {5}",
                 is_mouse ? "mouse" : "finger", is_mouse ? "" : "1", from.x, from.y, to.x, to.y, ticks);
}

void Player::press(std::string_view key, std::string_view button, int ticks) {
    const bool is_pad = device_ == Device::pad;
    session_.say("{0} down {1}\ntick {2}\n{0} up {1}", is_pad ? "pad" : "key", is_pad ? button : key, ticks);
}

}  // namespace arcade::testing
