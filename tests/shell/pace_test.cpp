#include "cabinet.hpp"
#include "support/catch.hpp"

namespace arcade::testing {

TEST_CASE_METHOD(Cabinet, "A paused game stands still, and its music too") {
    const Puppet& game = play();
    tick(5);
    press(Key::escape);
    tick(600);
    CHECK(game.inputs.size() == 5);
    CHECK(shell().wishes().music_paused);
}

TEST_CASE_METHOD(Cabinet, "Resuming an action game counts 3, 2, 1, and keeps only a turn made meanwhile") {
    catalog.front().counts_in_on_resume = true;
    const Puppet& game = play();
    press(Key::p);
    press(Key::p);
    press(Key::space);
    press(Key::up);
    std::string counted;
    for (int waited = 0; game.inputs.empty() && waited < 3 * ticks_per_second; ++waited) {
        for (const char* digit : {"3", "2", "1"}) {
            const auto* top = std::get_if<gfx::Image>(&shell().draw(1).back().paint);
            const auto* line = top != nullptr ? std::get_if<gfx::TextSource>(&top->source) : nullptr;
            if (line != nullptr && line->text == digit && line->size > 60 && !counted.ends_with(digit))
                counted += digit;
        }
        tick();
    }
    CHECK(counted == "321");
    CHECK(std::ranges::equal(game.inputs.at(0).pressed, std::array{Action::up}));
}

TEST_CASE_METHOD(Cabinet, "A game that needs no count resumes at once, without the press that resumed it") {
    catalog.front().counts_in_on_resume = false;
    play();
    press(PadButton::start);
    press(PadButton::a);
    CHECK(next_input().pressed.empty());
}

TEST_CASE_METHOD(Cabinet, "The display stays awake in play, and may sleep in the menu and when paused") {
    CHECK_FALSE(shell().wishes().keeps_awake);
    play();
    tick(3600);
    CHECK(shell().wishes().keeps_awake);
    press(PadButton::start);
    CHECK_FALSE(shell().wishes().keeps_awake);
}

TEST_CASE_METHOD(Cabinet, "The preview plays, rests after 30 s without input, and wakes at a touch") {
    tick(29 * ticks_per_second);
    CHECK(Puppet::latest().inputs.size() > 25 * std::size_t{ticks_per_second});
    CHECK(shell().needs_ticks());
    CHECK(comes_to_rest(ticks_per_second + 1));
    pick_up(GENERATE(from_range(all_devices)));
    CHECK(shell().needs_ticks());
}

TEST_CASE_METHOD(Cabinet, "The preview and the music rest while the window is not focused") {
    tick(60);
    send(FocusEvent{false});
    CHECK(comes_to_rest(1));
    CHECK(shell().wishes().music_paused);
    send(FocusEvent{true});
    CHECK(shell().needs_ticks());
}

TEST_CASE_METHOD(Cabinet, "The results stay up while fire is mashed, and answer once it stops") {
    const Device device = GENERATE(from_range(all_devices));
    const auto fire = [&](Vec2 at) {
        if (device == Device::keyboard) return press(Key::space);
        if (device == Device::pad) return press(PadButton::a);
        send(PointerEvent{device, Phase::down, at});
        send(PointerEvent{device, Phase::up, at});
    };
    play().given_outcome = Outcome::lost;
    for (int mashes = 0; mashes < 30; ++mashes) {
        fire(screen() == "results" ? button_box(state(), "retry").centre() : in_field(state(), {0.5F, 0.5F}));
        tick(12);
    }
    REQUIRE(screen() == "results");
    tick(ticks_per_second / 2);
    fire(button_box(state(), "retry").centre());
    CHECK(screen() == "playing");
}

TEST_CASE_METHOD(Cabinet, "The game's last effects play out behind the results, with no input") {
    play();
    end_run(0, Outcome::won);
    send(KeyEvent{Key::left});
    tick(ticks_per_second);
    CHECK(shell().needs_ticks());
    CHECK(next_input().held.empty());
    CHECK(state()["tick"] == 1);
}

TEST_CASE_METHOD(Cabinet, "Steering on while dying leaves the results on Play again") {
    play();
    end_run(10);
    for (const Key key : {Key::right, Key::d, Key::down}) {
        press(key);
        CHECK(state()["focus"] == "retry");
    }
    send(PadAxisEvent{PadAxis::left_x, 1});
    tick(ticks_per_second / 2 + 1);
    CHECK(state()["focus"] == "retry");
}

}  // namespace arcade::testing
