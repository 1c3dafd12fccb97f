#include "headless.hpp"
#include "platform/renderer.hpp"
#include "platform/window.hpp"
#include "support/catch.hpp"

namespace arcade::testing {
namespace {

std::string shown_pixels(Viewport size) {
    std::string bytes(static_cast<std::size_t>(4 * size.width * size.height), '\0');
    REQUIRE(SDL_RenderReadPixels(SDL_GetRenderer(Headless::window()), nullptr, platform::pixel_format,
                                 bytes.data(), 4 * size.width) == 0);
    return bytes;
}

/// Paints over the window before drawing the frame again, so that a pixel which the frame leaves out shows.
bool equals_frame_drawn_whole(Headless& program) {
    platform::Platform& platform = program.application.platform();
    const Viewport size = platform.viewport();
    const gfx::DrawList& frame = program.application.shell().draw(1);
    platform.present(frame, false);
    const std::string patched = shown_pixels(size);

    const gfx::PixelRect whole{0, 0, size.width, size.height};
    platform.present({{gfx::rgb(0xff00ff), whole, whole}}, false);
    platform.present(frame, false);
    return shown_pixels(size) == patched;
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
