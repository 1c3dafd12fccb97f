#include "app/process.hpp"
#include "arcade/core/random.hpp"
#include "headless.hpp"
#include "platform/compositor.hpp"
#include "platform/renderer.hpp"
#include "platform/software_backend.hpp"
#include "platform/wait_screen.hpp"
#include "platform/window.hpp"
#include "support/catch.hpp"

namespace arcade::testing {
namespace {

/// Paints over the window before drawing the frame again, so that a pixel which the frame leaves out shows.
bool equals_frame_drawn_whole(Headless& program) {
    platform::Platform& platform = program.application.platform();
    const Viewport size = platform.viewport();
    const gfx::DrawList& frame = program.application.shell().draw(1);
    platform.present(frame, false);
    const std::string patched = Headless::shown_pixels();

    const gfx::PixelRect whole{0, 0, size.width, size.height};
    platform.present({{gfx::rgb(0xff00ff), whole, whole}}, false);
    platform.present(frame, false);
    return Headless::shown_pixels() == patched;
}

struct CacheBench {
    static constexpr std::size_t budget = 4U << 20U;

    gfx::Canvas canvas() { return {list, fonts, {480, 480}, 1, false}; }
    /// Takes `list` through the cache as a frame does, and empties it.
    void show() {
        std::ignore = cache.rasters(list, platform::software_finish);
        cache.make_ahead(list, platform::software_finish);
        cache.end_frame(platform::software_finish, budget);
        list.clear();
    }

    platform::Fonts fonts;
    platform::ImageCache cache{fonts};
    gfx::DrawList list;
};

/// A quarter of a mebibyte.
void draw_swatch(const gfx::Canvas& canvas, std::uint32_t color) {
    canvas.disc({{128, 128}, 128}, gfx::rgb(color));
}

}  // namespace

TEST_CASE("A game drawn only where it changed equals the game drawn whole") {
    const std::string game(GENERATE(from_range(games::catalog())).id);
    INFO(game);
    Headless program({"--game", game, "--autoplay", "--window", "800x480"});
    for (int tick = 0; tick < 600; ++tick) program.application.tick();
    program.frames(60);
    CHECK(equals_frame_drawn_whole(program));

    program.application.platform().resize({481, 643});
    program.frames(15);
    CHECK(program.application.platform().viewport() == Viewport{481, 643});
    CHECK(equals_frame_drawn_whole(program));

    SDL_FillRect(SDL_GetWindowSurface(Headless::window()), nullptr, 0);
    platform::VirtualDevices::lose_textures();
    program.frames(5);
    CHECK(equals_frame_drawn_whole(program));

    program.press("Escape");
    program.frames(12);
    CHECK(equals_frame_drawn_whole(program));
}

TEST_CASE("Screens drawn only where they changed equal screens drawn whole") {
    Headless program({"--window", "800x480"});
    program.frames(45);
    for (const char* key : {"Right", "Return", "Escape", "Down", "Return", "Right"}) {
        INFO(key);
        program.press(key);
        program.frames(6);
        CHECK(equals_frame_drawn_whole(program));
    }
}

TEST_CASE("A frame like the last one is not drawn again") {
    platform::Window window({.headless = true});
    platform::Fonts fonts;
    platform::Renderer renderer(window.handle(), fonts);
    const gfx::DrawList frame{{gfx::white, {0, 0, 9, 9}, {0, 0, 9, 9}}};
    CHECK(renderer.draw(frame, false));
    CHECK_FALSE(renderer.draw(frame, false));
    renderer.forget_frame();
    CHECK(renderer.draw(frame, false));
}

TEST_CASE("A picture looks the same whether it was painted ahead or not") {
    const auto picture_after = [](int frames_pinned, int frames_without) {
        platform::Platform platform({.headless = true, .size = {{480, 480}}});
        std::shared_ptr<gfx::Preload> preload;
        const auto draw_logos = [](const gfx::Canvas& canvas) {
            for (const float angle : {0.F, 1.F}) canvas.sprite("shell/logo", {240, 240}, {401, 200}, {angle});
        };
        const auto frame = [&](bool is_pinned) {
            gfx::DrawList list;
            const gfx::Canvas canvas(list, platform.text_metrics(), {480, 480}, 1, false);
            canvas.fill({0, 0, 480, 480}, gfx::black);
            is_pinned ? canvas.pin(preload, draw_logos) : draw_logos(canvas);
            return list;
        };
        for (; frames_pinned > 0; --frames_pinned) platform.present(frame(true), true);
        for (; frames_without > 0; --frames_without) platform.present({}, true);
        const gfx::Bitmap picture = platform.screenshot(frame(false));
        return std::vector(picture.pixels().begin(), picture.pixels().end());
    };
    const auto direct = picture_after(0, 0);
    CHECK(std::ranges::count(direct, gfx::black) < 480 * 480 - 10'000);
    CHECK((picture_after(1, 0) == direct));
    CHECK((picture_after(200, 0) == direct));
    CHECK((picture_after(1, 3) == direct));
}

TEST_CASE("A picture that is pinned in one frame only is still made") {
    CacheBench bench;
    std::shared_ptr<gfx::Preload> preload;
    bench.canvas().pin(preload, [](const gfx::Canvas& unseen) { unseen.disc({{}, 1000}, gfx::white); });
    bench.show();
    CHECK(eventually([&] {
        bench.show();
        return bench.cache.bytes() >= std::size_t{4} * 2000 * 2000;
    }));
}

TEST_CASE("The image cache keeps to its budget, however many different images are drawn") {
    CacheBench bench;
    for (std::uint32_t color = 0; color < 150; ++color) {
        draw_swatch(bench.canvas(), color);
        bench.show();
        REQUIRE(bench.cache.bytes() < CacheBench::budget * 9 / 8);
    }
    CHECK(bench.cache.bytes() > CacheBench::budget / 2);
}

TEST_CASE("Pinned pictures are made unseen, outlast all others, and are made again when lost") {
    CacheBench bench;
    std::shared_ptr<gfx::Preload> preload;
    const auto draw_pinned = [](const gfx::Canvas& canvas) {
        for (std::uint32_t color = 0; color < 24; ++color) draw_swatch(canvas, 0xff0000 + color);
    };
    const auto pins_all = [&] {
        bench.canvas().pin(preload, draw_pinned);
        bench.show();
        return preload->made == 24;
    };
    const auto holds_all = [&] {
        const std::size_t before = bench.cache.bytes();
        draw_pinned(bench.canvas());
        std::ignore = bench.cache.rasters(bench.list, platform::software_finish);
        return bench.cache.bytes() == before;
    };
    CHECK_FALSE(pins_all());
    REQUIRE(eventually(pins_all));
    for (std::uint32_t color = 0; color < 50; ++color) {
        draw_swatch(bench.canvas(), color);
        REQUIRE(pins_all());
    }
    CHECK(holds_all());

    for (std::uint32_t color = 0; color < 50; ++color) {
        bench.show();
        draw_swatch(bench.canvas(), color);
    }
    CHECK(bench.cache.bytes() < CacheBench::budget * 9 / 8);
    bench.show();
    CHECK_FALSE(pins_all());
    REQUIRE(eventually(pins_all));
    CHECK(holds_all());
}

TEST_CASE("A wide shape is kept narrow, and looks as it would painted whole") {
    Random random(5);
    const auto color = [&] {
        return gfx::rgb(static_cast<std::uint32_t>(random.next())).with_alpha(random.between(0, 3));
    };
    for (int trial = 0; trial < 40; ++trial) {
        CacheBench bench;
        bench.canvas().fill({0, 0, 480, 480}, gfx::rgb(0x305070));
        bench.canvas()
            .clipped({20, 20, 440, 440})
            .shape({random.between(-200, 100), random.between(-50, 100), 600, random.between(60, 400)},
                   {color(), color(), random.between(0, 60), random.between(-9, 9), color(),
                    random.between(-40, 40)},
                   {.tint = trial % 5 == 0 ? color() : gfx::white,
                    .opacity = random.between(0.2F, 2),
                    .blend = trial % 4 == 0 ? gfx::Blend::additive : gfx::Blend::normal});
        const gfx::Bitmap narrow = draw_to_bitmap(bench.list, {480, 480}, bench.fonts);
        auto& image = std::get<gfx::Image>(bench.list.back().paint);
        REQUIRE(image.size.width < 130);
        image.size.width = image.finish.size.width = 600;
        REQUIRE(std::ranges::equal(narrow.pixels(),
                                   draw_to_bitmap(bench.list, {480, 480}, bench.fonts).pixels()));
    }
}

TEST_CASE("One white shape serves every tint") {
    CacheBench bench;
    const auto draw_tinted = [&](std::uint32_t color) {
        bench.canvas().disc({{50, 50}, 40}, gfx::white, {.tint = gfx::rgb(color)});
        CHECK(draw_to_bitmap(bench.list, {99, 99}, bench.fonts).at(50, 50) == gfx::rgb(color));
        bench.show();
        return bench.cache.bytes();
    };
    const std::size_t for_one = draw_tinted(0x123456);
    CHECK(draw_tinted(0xfedcba) == for_one);
}

TEST_CASE("Painting a frame's pictures reports steady progress") {
    CacheBench bench;
    bench.canvas().picture("shell/backdrop", {0, 0, 4000, 3000});
    for (const float side : {20.F, 40.F}) bench.canvas().sprite("shell/logo", {99, 99}, {side, side});
    std::vector<float> reports;
    const auto count_reports = [&] {
        std::ignore = bench.cache.rasters(bench.list, platform::software_finish,
                                          [&](float done) { reports.push_back(done); });
        return reports.size();
    };
    const std::size_t at_first = count_reports();
    REQUIRE(at_first >= 2);
    CHECK(std::ranges::is_sorted(reports));
    CHECK(reports.front() == 0);
    CHECK(reports.back() > 0);
    CHECK(reports.back() < 1);
    CHECK(count_reports() == at_first);
}

TEST_CASE("A wait shows a bar once it passes 200 ms, and then ten times a second") {
    using std::chrono::milliseconds;
    platform::WaitScreen wait({900, 900});
    CHECK_FALSE(wait.frame(milliseconds(199), 0.2F));
    CHECK_FALSE(wait.was_shown());
    CHECK(wait.frame(milliseconds(200), 0.25F).value().back().visible.width == 75);
    CHECK(wait.was_shown());
    CHECK_FALSE(wait.frame(milliseconds(250), 0.3F));
    CHECK(wait.frame(milliseconds(300), 0.5F).value().back().visible.width == 150);
}

TEST_CASE("A reset of Direct3D's targets redraws the frame") {
    Headless program({"--window", "800x480"});
    program.frames(1);
    const gfx::DrawList frame = program.application.shell().draw(1);
    program.application.platform().present(frame, false);
    const std::string before = Headless::shown_pixels();
    SDL_FillRect(SDL_GetWindowSurface(Headless::window()), nullptr, 0);
    SDL_Event reset{.type = SDL_RENDER_TARGETS_RESET};
    SDL_PushEvent(&reset);
    program.application.take_events();
    program.application.platform().present(frame, false);
    CHECK((Headless::shown_pixels() == before));
}

}  // namespace arcade::testing
