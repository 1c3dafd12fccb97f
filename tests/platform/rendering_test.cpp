#include "headless.hpp"
#include "platform/renderer.hpp"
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
    const std::string patched = program.shown_pixels();

    const gfx::PixelRect whole{0, 0, size.width, size.height};
    platform.present({{gfx::rgb(0xff00ff), whole, whole}}, false);
    platform.present(frame, false);
    return program.shown_pixels() == patched;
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

    SDL_RenderClear(SDL_GetRenderer(Headless::window()));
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
    const auto picture_after = [](int frames_backstage, int frames_without) {
        platform::Platform platform({.headless = true, .size = {{480, 480}}});
        const auto frame = [&](bool is_backstage) {
            gfx::DrawList list;
            const gfx::Canvas canvas(list, platform.text_metrics(), {480, 480}, 1, false);
            canvas.fill({0, 0, 480, 480}, gfx::black);
            for (const float angle : {0.F, 1.F})
                (is_backstage ? canvas.backstage() : canvas)
                    .sprite("shell/logo", {240, 240}, {401, 200}, {angle});
            return list;
        };
        for (; frames_backstage > 0; --frames_backstage) platform.present(frame(true), true);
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

TEST_CASE("A picture that is asked for backstage in one frame only is still made") {
    platform::Platform platform({.headless = true, .size = {{480, 480}}});
    platform.present({}, true);
    gfx::DrawList once;
    gfx::Canvas(once, platform.text_metrics(), {480, 480}, 1, false)
        .backstage()
        .shape({0, 0, 2000, 2000}, {.fill = gfx::white});
    // A shape takes nothing from SDL but its texture.
    const int without_it = SDL_GetNumAllocations();
    platform.present(once, true);
    for (int waited = 0; waited < 6000 && SDL_GetNumAllocations() == without_it; ++waited) {
        SDL_Delay(10);
        platform.present({}, true);
    }
    CHECK(SDL_GetNumAllocations() > without_it);
}

TEST_CASE("The image cache stops growing, however many different images are drawn") {
    platform::Platform platform({.headless = true, .size = {{480, 480}}});
    std::uint32_t color = 0;
    // Every texture is some of SDL's allocations.
    const auto allocations_after = [&](int new_images) {
        for (; new_images > 0; --new_images) {
            gfx::DrawList frame;
            gfx::Canvas(frame, platform.text_metrics(), {480, 480}, 1, false)
                .shape({0, 0, 256, 256}, {.fill = gfx::rgb(++color)});
            platform.present(frame, false);
        }
        return SDL_GetNumAllocations();
    };
    const int nearly_empty = allocations_after(1);
    const int full = allocations_after(150);
    CHECK(full > nearly_empty);
    CHECK(allocations_after(150) == full);
}

}  // namespace arcade::testing
