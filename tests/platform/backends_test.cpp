#include <cstdlib>

#include "app/process.hpp"
#include "arcade/core/random.hpp"
#include "headless.hpp"
#include "platform/renderer.hpp"
#include "platform/software_backend.hpp"
#include "platform/window.hpp"
#include "support/catch.hpp"

namespace arcade::testing {
namespace {

constexpr gfx::PixelSize compared_size{800, 480};

/// Sets an environment variable for as long as it lives.
class Variable {
public:
    Variable(const char* name, const std::string& value) : name_(name) {
        if (const char* before = std::getenv(name)) before_ = before;
        setenv(name, value.c_str(), 1);
    }
    ~Variable() { before_ ? setenv(name_, before_->c_str(), 1) : unsetenv(name_); }
    Variable(const Variable&) = delete;
    Variable& operator=(const Variable&) = delete;

private:
    const char* name_;
    std::optional<std::string> before_;
};

/// A window on an X server of its own, where Mesa stands in for a graphics card.
class OwnDisplay {
public:
    explicit OwnDisplay(const std::string& driver, const std::string& depth = "24")
        : server_({"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0",
                   "800x480x" + depth}),
          display_("DISPLAY", ":" + server_.read_line()),
          driver_("SDL_RENDER_DRIVER", driver) {}

    /// The share of pixels that differ from the software picture by more than `tolerance` in some channel.
    double share_unlike_software(const gfx::DrawList& list, int tolerance) {
        renderer().draw(list, true);
        const gfx::Bitmap shown = renderer().read_pixels();
        const gfx::Bitmap reference = draw_to_bitmap(list, compared_size, fonts_);
        REQUIRE(shown.size() == compared_size);
        double unlike = 0;
        for (std::size_t index = 0; index < shown.pixels().size(); ++index) {
            const gfx::Color a = shown.pixels()[index];
            const gfx::Color b = reference.pixels()[index];
            if (std::max({std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue)}) >
                tolerance)
                ++unlike;
        }
        return unlike / static_cast<double>(shown.pixels().size());
    }

    gfx::Canvas canvas(gfx::DrawList& list) { return {list, fonts_, compared_size, 1, false}; }
    platform::Renderer& renderer() { return renderer_; }

private:
    Process server_;
    Variable display_;
    Variable driver_;
    Variable video_{"SDL_VIDEODRIVER", "x11"};
    platform::Window window_{{.size = compared_size}};
    platform::Fonts fonts_;
    platform::Renderer renderer_{window_.handle(), fonts_};
};

gfx::DrawList frame_of(std::vector<std::string> flags) {
    flags.insert(flags.end(), {"--window", "800x480"});
    Headless program(std::move(flags));
    program.frames(1);
    for (int tick = 0; tick < 900; ++tick) program.application.tick();
    return program.application.shell().draw(0.5F);
}

void scatter_styles(const gfx::Canvas& canvas, Random& random) {
    canvas.fill({0, 0, 800, 480}, gfx::rgb(0x305070));
    const gfx::Canvas clipped = canvas.clipped({50, 40, 700, 400});
    const auto color = [&] {
        return gfx::rgb(static_cast<std::uint32_t>(random.next())).with_alpha(random.between(0.5F, 1.5F));
    };
    const auto sometimes = [&](float low, float high, float otherwise) {
        return random.below(2) == 0 ? random.between(low, high) : otherwise;
    };
    for (int count = 0; count < 40; ++count) {
        const Vec2 at{random.between(0, 800), random.between(0, 480)};
        const gfx::Style style{.angle = sometimes(-7, 7, 0),
                               .scale = {sometimes(-2, 2, 1), sometimes(-2, 2, 1)},
                               .tint = color(),
                               .flash = sometimes(0, 1, 0),
                               .opacity = sometimes(0, 1, 1),
                               .blend = count % 4 == 0 ? gfx::Blend::additive : gfx::Blend::normal};
        clipped.sprite("shell/logo", at, {random.between(20, 160), random.between(20, 160)}, style);
        clipped.text("Ag 5", at, {.size = 24, .outline = 2}, style);
        clipped.fill(Box::around(at, {30, 9}), color());
        clipped.disc({at, 12}, gfx::white, style);
        if (count % 10 == 5)
            clipped.shape(Box::around(at, {300, 120}), {.fill = gfx::white, .radius = 9},
                          {.tint = style.tint, .opacity = style.opacity});
        if (count % 10 == 0) {
            clipped.shape(Box::around(at, {300, 120}),
                          {color(), color(), 12, sometimes(1, 5, 0), color(), sometimes(1, 20, 0)},
                          {.tint = style.tint, .opacity = style.opacity, .blend = style.blend});
        }
    }
}

}  // namespace

TEST_CASE("Both back ends draw the same picture") {
    std::vector<gfx::DrawList> frames{frame_of({})};
    for (const auto& game : games::catalog())
        frames.push_back(frame_of({"--game", std::string(game.id), "--autoplay"}));

    // WebGL 1 is OpenGL ES 2.
    for (const char* driver : {"opengl", "opengles2"}) {
        OwnDisplay display(driver);
        for (Random random(3); frames.size() < 12;)
            scatter_styles(display.canvas(frames.emplace_back()), random);
        for (std::size_t index = 0; index < frames.size(); ++index) {
            CAPTURE(driver, index);
            CHECK(display.share_unlike_software(frames[index], 8) < 0.0005);
        }
        CHECK(display.renderer().waits_for_display());
        display.renderer().restart();
        CHECK(display.share_unlike_software(frames.front(), 8) < 0.0005);
    }
}

TEST_CASE("A frame with more pictures than the atlas holds is drawn rightly") {
    OwnDisplay display("opengl");
    gfx::DrawList list;
    display.canvas(list).fill({0, 0, 800, 480}, gfx::white);
    const gfx::Style mirrored{.scale = {-1, 1}};  // Or the squares would be kept narrow.
    for (std::uint32_t count = 0; count < 60; ++count)
        display.canvas(list).shape({13 * static_cast<float>(count), 0, 350, 350},
                                   {.fill = gfx::rgb(count * 0x2f4b63)}, mirrored);
    for (int frame = 0; frame < 2; ++frame) CHECK(display.share_unlike_software(list, 0) == 0);
    CHECK(display.renderer().draw(list, false));
    CHECK_FALSE(display.renderer().draw(list, false));
}

TEST_CASE("The software back end draws on a display of 16 bits a pixel") {
    OwnDisplay display("software", "16");
    gfx::DrawList list;
    Random random(4);
    scatter_styles(display.canvas(list), random);
    CHECK(display.share_unlike_software(list, 8) == 0);
}

TEST_CASE("Pacing never holds back a display whose rate is reported rounded down") {
    const double rate = GENERATE(60.05, 119.88, 143.98, 239.76);
    const std::chrono::duration<double> frame = platform::shortest_frame(static_cast<int>(rate), true);
    CHECK(frame.count() < 1 / rate);
    CHECK(frame.count() > 0.98 / rate);
}

}  // namespace arcade::testing
