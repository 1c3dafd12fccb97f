#include "cabinet.hpp"
#include "support/catch.hpp"

namespace arcade::testing {
namespace {

using game::TouchStyle;

/// A run of a game with no buttons, played by touch in one style.
struct Touching : Cabinet {
    explicit Touching(TouchStyle style) {
        catalog.front().touch = style;
        play().given_buttons.emplace();
        middle = in_field(state(), {0.5F, 0.5F});
        units_per_pixel = Puppet::latest().field().x / to_box(state()["field"]).width;
    }

    Vec2 middle;
    float units_per_pixel = 1;
};

Box drawn_field(const gfx::DrawList& list) {
    const auto field = std::ranges::find_if(list, [](const gfx::Quad& quad) {
        const auto* color = std::get_if<gfx::Color>(&quad.paint);
        return color != nullptr && *color == Puppet::field_color;
    });
    REQUIRE(field != list.end());
    const auto [x, y, width, height] = field->place;
    return {static_cast<float>(x), static_cast<float>(y), static_cast<float>(width),
            static_cast<float>(height)};
}

const game::HudButton fire_button{.id = "fire", .action = Action::fire, .art = "shell/trophy"};
const game::HudButton item_button{.id = "item", .action = Action::item_1, .art = "shell/trophy"};

}  // namespace

TEST_CASE_METHOD(Cabinet, "The pointer lands where it is drawn, at any density and in any letterbox") {
    const Vec2 units = play().field();
    for (const Viewport window :
         {Viewport{1280, 720}, {2560, 1440, 2}, {960, 960, 2}, {600, 960}, {3000, 480}}) {
        resize(window);
        const Box field = drawn_field(shell().draw(1));
        CHECK(field.width / field.height == Approx(units.x / units.y).epsilon(0.01));
        CHECK(length(to_box(state()["field"]).scaled(window.density).centre() - field.centre()) < 3);
        mouse(Phase::move, field.corner() + field.size() / 4);
        CHECK(length(next_input().pointer.value_or(Vec2{}) - units / 4) < units.x / 200);
    }
}

TEST_CASE_METHOD(Cabinet, "Buttons are pressed where they are said to be on a dense display") {
    resize({2560, 1440, 2});
    click("settings", GENERATE(Device::mouse, Device::touch));
    CHECK(screen() == "settings");
}

TEST_CASE_METHOD(Cabinet,
                 "The mouse is held in the window in play, followed past the field, freed by a pause") {
    play();
    CHECK_FALSE(shell().wishes().holds_pointer);
    mouse(Phase::move, {-40, 300});
    CHECK(next_input().pointer.value_or(Vec2{}).x < 0);
    CHECK(shell().wishes().holds_pointer);
    click("pause");
    CHECK_FALSE(shell().wishes().holds_pointer);
}

TEST_CASE_METHOD(Cabinet, "The mouse fires with its left button, and picks and uses items with the others") {
    play();
    const Vec2 at = in_field(state(), {0.5F, 0.5F});
    mouse(Phase::down, at);
    CHECK(std::ranges::equal(next_input().pressed, std::array{Action::fire, Action::point}));
    CHECK(next_input().held.has(Action::fire));
    mouse(Phase::up, button_box(state(), "pause").centre());
    CHECK(next_input().held.empty());

    send(WheelEvent{-1});
    CHECK(next_input().pressed.has(Action::next_item));
    send(PointerEvent{.device = Device::mouse, .phase = Phase::down, .at = at, .secondary = true});
    CHECK(next_input().pressed.has(Action::use_item));
}

TEST_CASE_METHOD(Cabinet, "Keys take over from a resting mouse until it moves again") {
    play();
    mouse(Phase::move, {640, 300});
    tick();
    CHECK(next_input().pointer);
    press(Key::left);
    tick();
    CHECK_FALSE(next_input().pointer);
    mouse(Phase::move, {641, 300});
    CHECK(next_input().pointer);
}

TEST_CASE("A dragging finger moves the ship by as much, and it fires by itself") {
    Touching game(TouchStyle::drag_and_fire);
    game.finger(Phase::down, game.middle);
    game.finger(Phase::move, game.middle + Vec2{30, 0});
    game.finger(Phase::move, game.middle + Vec2{50, -20});
    const Input input = game.next_input();
    CHECK(length(input.drag - Vec2{50, -20} * game.units_per_pixel) < 0.5F);
    CHECK_FALSE(input.pointer);
    game.finger(Phase::up, game.middle + Vec2{50, -20});
    CHECK(game.next_input().drag == Vec2{});
    CHECK(game.next_input().held.has(Action::fire));
}

TEST_CASE("A second finger taps an item while the first steers on") {
    Touching game(TouchStyle::drag_and_fire);
    Puppet::latest().given_buttons = {item_button};
    game.tick();
    game.finger(Phase::down, game.middle);
    game.click("item", Device::touch);
    game.finger(Phase::move, game.middle + Vec2{30, 0});
    const Input input = game.next_input();
    CHECK(input.pressed.has(Action::item_1));
    CHECK(input.drag.x == Approx(30 * game.units_per_pixel).epsilon(0.01));
}

TEST_CASE("A fire button replaces automatic fire, whether or not a frame has been drawn") {
    Touching game(TouchStyle::drag_and_fire);
    game.pick_up(Device::touch);
    Puppet::latest().given_buttons = {fire_button};
    CHECK_FALSE(game.next_input().held.has(Action::fire));
    game.finger(Phase::down, button_box(game.state(), "fire").centre());
    game.tick();
    CHECK(game.next_input().held.has(Action::fire));
}

TEST_CASE("An aiming finger drops once, where it lifts") {
    Touching game(TouchStyle::aim_and_release);
    game.finger(Phase::down, game.middle);
    game.finger(Phase::move, game.middle + Vec2{40, 0});
    CHECK(game.next_input().pressed.empty());
    game.finger(Phase::up, game.middle + Vec2{60, 0});
    const Input input = game.next_input();
    CHECK(input.pressed.has(Action::fire));
    CHECK(input.pointer.value_or(Vec2{}).x ==
          Approx(Puppet::latest().field().x / 2 + 60 * game.units_per_pixel).epsilon(0.01));
    CHECK(game.next_input().pressed.empty());
}

TEST_CASE("A followed finger launches by a tap, which steers nothing, and not by a drag") {
    Touching game(TouchStyle::follow_and_tap);
    const float travel = GENERATE(3.F, 80.F);
    game.finger(Phase::down, game.middle);
    game.finger(Phase::move, game.middle + Vec2{travel, 0});
    CHECK(game.next_input().pointer.has_value() == (travel > 10));
    game.finger(Phase::up, game.middle);
    CHECK(game.next_input().pressed.has(Action::fire) == (travel < 10));
}

TEST_CASE("A second finger on the field does not take the steering from the first") {
    Touching game(TouchStyle::drag_and_fire);
    game.finger(Phase::down, game.middle, 1);
    game.finger(Phase::down, game.middle + Vec2{0, 100}, 2);
    game.finger(Phase::move, game.middle + Vec2{30, 0}, 1);
    game.finger(Phase::move, game.middle + Vec2{-90, 100}, 2);
    CHECK(game.next_input().drag.x == std::round(30 * game.units_per_pixel * 16) / 16);
}

TEST_CASE("A swipe turns as soon as it is clear, and again without lifting") {
    Touching game(TouchStyle::swipe);
    game.finger(Phase::down, game.middle);
    game.finger(Phase::move, game.middle + Vec2{2, -8});
    CHECK(game.next_input().pressed.empty());
    game.finger(Phase::move, game.middle + Vec2{2, -30});
    CHECK(game.next_input().pressed.has(Action::up));
    game.finger(Phase::move, game.middle + Vec2{2, -60});
    CHECK(game.next_input().pressed.empty());
    game.finger(Phase::move, game.middle + Vec2{-30, -62});
    CHECK(game.next_input().pressed.has(Action::left));
    game.finger(Phase::up, game.middle + Vec2{-30, -62});
    CHECK(game.next_input().pressed.empty());
}

TEST_CASE_METHOD(Cabinet, "One tap is one action: the tap on Play does not reach the game") {
    catalog.front().touch = GENERATE(TouchStyle::aim_and_release, TouchStyle::follow_and_tap);
    click(catalog.front().id, Device::touch);
    REQUIRE(screen() == "ready");
    click("play", Device::touch);
    CHECK(next_input().held.empty());
}

TEST_CASE_METHOD(Cabinet, "A press that slides off its button does nothing") {
    finger(Phase::down, button_box(state(), "settings").centre());
    finger(Phase::up, button_box(state(), "quit").centre());
    CHECK(screen() == "menu");
    CHECK_FALSE(shell().quit_requested());
}

TEST_CASE_METHOD(Cabinet, "A button whose release was lost with the focus does not swallow the next click") {
    mouse(Phase::down, button_box(state(), "quit").centre());
    send(FocusEvent{false});
    send(FocusEvent{true});
    click("settings");
    CHECK(screen() == "settings");
}

}  // namespace arcade::testing
