#include <format>
#include <thread>
#include <utility>

#include "arcade/store/store.hpp"
#include "desktop.hpp"
#include "screen_saver.hpp"
#include "support/catch.hpp"

namespace arcade::testing {
namespace {

const Words small_window{"--window", "800x600"};

/// Where a button is in the small window, once `script` has run.
Vec2 place_of(std::string_view button, std::string_view script = "", Words flags = {}) {
    flags.insert(flags.end(), small_window.begin(), small_window.end());
    const Installation rehearsal;
    Session session(rehearsal, flags);
    session.say("{}", script);
    return button_box(session.state(), button).centre();
}

/// A score shows outside only once its run is left, so each run is given longer than the last.
void play_brick_until_it_scores(const Desktop& desktop) {
    const Vec2 restart = place_of("retry", "key press P", {"--game", "brick"});
    std::chrono::milliseconds run_length{1000};
    REQUIRE(eventually([&] {
        desktop.xdotool({"key", "space"});
        std::this_thread::sleep_for(run_length *= 2);
        desktop.xdotool({"key", "Escape"});
        desktop.click(restart);
        return !desktop.scores().empty();
    }));
}

/// In play by mouse, the pointer cannot leave the window.
bool pointer_is_free(const Desktop& desktop) {
    desktop.xdotool({"mousemove", "800", "500", "mousemove", "1", "1"});
    return desktop.pointer() == Vec2{1, 1};
}

std::string text_of(gfx::PixelRect rect) {
    return std::format("{}x{} at {},{}", rect.width, rect.height, rect.x, rect.y);
}

}  // namespace

TEST_CASE_METHOD(Desktop, "Real keys and clicks play a game in a real window, with no sound device") {
    open(small_window, {{"SDL_AUDIODRIVER", "none-such"}});
    const Vec2 card = place_of("brick");
    const std::string to_ready = std::format("mouse down {0} {1}\nmouse up {0} {1}\ntick 20", card.x, card.y);
    click(card);
    click(place_of("mode-classic", to_ready));
    click(place_of("play", to_ready));
    play_brick_until_it_scores(*this);
    CHECK(scores()[0]["game"] == "brick");

    xdotool({"key", "Escape"});
    click(place_of("menu", "key press P", {"--game", "brick"}));
    click(place_of("quit"));
    CHECK(program().finish().status == 0);
}

TEST_CASE_METHOD(Desktop,
                 "With its sound device lost by an injected write error, a game plays on and quits") {
    open({"--game", "brick", "--window", "800x600"},
         {{"SDL_AUDIODRIVER", "disk"}, {"SDL_DISKAUDIOFILE", "/dev/full"}});
    play_brick_until_it_scores(*this);
    close();
}

TEST_CASE_METHOD(Desktop, "A mouse that the window opens under chooses nothing") {
    xdotool({"mousemove", "800", "450"});
    open({"--window", "1280x720"});
    xdotool({"key", "Return", "key", "Return"});
    const auto last_game = [&] { return store::Store(data).setting("last_game"); };
    REQUIRE(eventually([&] { return last_game().has_value(); }));
    CHECK(last_game() == R"("plane")");
}

TEST_CASE_METHOD(Desktop, "The pointer stays in the window in play, and a pause frees it") {
    open({"--game", "fruit", "--window", "800x600"});
    CHECK(eventually([&] { return !pointer_is_free(*this); }));
    xdotool({"key", "p"});
    CHECK(eventually([&] { return pointer_is_free(*this); }));
}

TEST_CASE_METHOD(Desktop, "Caps Lock pauses where the desktop has made it Escape") {
    output_of({"setxkbmap", "-option", "caps:swapescape"});
    open({"--game", "fruit", "--window", "800x600"});
    REQUIRE(eventually([&] { return !pointer_is_free(*this); }));
    const std::string place_of_caps_lock = "66";
    xdotool({"key", place_of_caps_lock});
    CHECK(eventually([&] { return pointer_is_free(*this); }));
}

TEST_CASE_METHOD(Desktop, "X11's own screen saver is held off in play, and starts in a pause") {
    open({"--game", "fruit", "--window", "800x600"}, {{"DBUS_SESSION_BUS_ADDRESS", "disabled:"}});
    REQUIRE(eventually([&] { return !pointer_is_free(*this); }));
    CHECK_FALSE(screen_saver_starts(display(), 2));
    xdotool({"key", "p"});
    CHECK(screen_saver_starts(display(), 20));
}

TEST_CASE_METHOD(Desktop, "OpenGL draws in the first window, which keeps its place and its least size") {
    const std::string driver = GENERATE("opengl", "opengles2");
    const std::string place = "130 90 700 520";
    store::Store(data).set("window", place);
    open({"--game", "fruit"}, {{"SDL_RENDER_DRIVER", driver}});
    const std::string first = xdotool({"getactivewindow"});
    xdotool({"key", "space", "key", "F11"});
    REQUIRE(eventually([&] { return window() == screen; }));
    xdotool({"key", "F11"});
    REQUIRE(eventually([&] { return window().width == 700; }));
    CHECK(xdotool({"getactivewindow"}) == first);
    const std::string hints =
        output_of({"xprop", "-id", std::to_string(std::stol(first)), "WM_NORMAL_HINTS"});
    CHECK(hints.find("minimum size: 480 by 480") != std::string::npos);
    close();
    CHECK(store::Store(data).setting("window") == place);
}

TEST_CASE_METHOD(Desktop, "A paused or minimised game sleeps until something happens") {
    open({"--game", "fruit", "--window", "480x480"});
    xdotool(GENERATE(Words{"key", "p"}, Words{"getactivewindow", "windowminimize"}));
    // The kernel counts there each time that the main thread stops running.
    const auto switches = [&] {
        const std::string status = read_file(std::format("/proc/{}/status", program().id()));
        return status.substr(status.find("voluntary_ctxt_switches"));
    };
    std::string last;
    int still_for = 0;
    CHECK(eventually([&] {
        const std::string now = switches();
        still_for = std::exchange(last, now) == now ? still_for + 1 : 0;
        return still_for == 50;
    }));
    close();
}

TEST_CASE_METHOD(Desktop, "The window's size and place are kept, launch after launch") {
    open();
    const gfx::PixelRect first = window();
    xdotool({"getactivewindow", "windowsize", "700", "520", "windowmove", "130", "90"});
    REQUIRE(eventually([&] { return window().width == 700 && window().x != first.x; }));
    const std::string chosen = text_of(window());
    for (int launch = 0; launch < 2; ++launch) {
        close();
        open();
        REQUIRE(eventually([&] { return text_of(window()) == chosen; }));
    }

    close();
    open(small_window);
    CHECK(window().width == 800);
    close();
    open();
    CHECK(eventually([&] { return text_of(window()) == chosen; }));
}

TEST_CASE_METHOD(Desktop, "A maximised window opens maximised, and goes back to the size that it had") {
    const auto double_click_title = [&] {
        xdotool({"getactivewindow", "mousemove", "--window", "%1", "--", "300", "-10"});
        xdotool({"click", "--repeat", "2", "--delay", "50", "1"});
    };
    const auto has_width = [&](int width) { return eventually([&] { return window().width == width; }); };
    store::Store(data).set("window", "130 90 700 520");
    open();
    double_click_title();
    for (int launch = 0; launch < 2; ++launch) {
        REQUIRE(has_width(screen.width));
        close();
        open();
    }
    REQUIRE(has_width(screen.width));
    double_click_title();
    REQUIRE(has_width(700));
    close();
    CHECK(store::Store(data).setting("window") == "130 90 700 520");
    CHECK(store::Store(data).setting("maximised") == "false");
}

TEST_CASE_METHOD(Desktop, "Full screen is kept, and leaving it brings back the window as it was") {
    open();
    const gfx::PixelRect before = window();
    xdotool({"key", "alt+Return"});
    REQUIRE(eventually([&] { return window() == screen; }));
    close();
    open();
    REQUIRE(eventually([&] { return window() == screen; }));
    xdotool({"key", "F11"});
    CHECK(eventually([&] { return window().width == before.width && window().height == before.height; }));
}

TEST_CASE_METHOD(Desktop,
                 "A window last seen off the screen, or larger than it, opens where it can be seen") {
    for (const char* place : {"5000 300 800 600", "300 -590 800 600", "0 0 3840 2160", "1 2 3"}) {
        store::Store(data).set("window", place);
        open();
        INFO(place << " opened as " << text_of(window()));
        CHECK(intersection(window(), screen) == window());
        close();
    }
}

}  // namespace arcade::testing
