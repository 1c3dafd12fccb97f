#include "shell/replays/timeline.hpp"

#include "arcade/ui/layout.hpp"
#include "arcade/ui/surfaces.hpp"
#include "arcade/ui/widgets.hpp"

namespace arcade::shell {
namespace {

struct MarkLook {
    std::string_view icon;
    gfx::Color color;
};

/// By `Mark::Kind`.
constexpr std::array mark_looks{MarkLook{"skull", gfx::rgb(0xff8a80)}, MarkLook{"flame", gfx::rgb(0xffb74d)},
                                MarkLook{"flag", gfx::rgb(0x80deea)}};
constexpr float mark_size = 15;

}  // namespace

void draw_timeline(const ui::Page& page, Box box, const game::Replay& replay, std::int64_t tick,
                   const std::function<void(std::int64_t)>& go_to) {
    const std::int64_t length = std::max<std::int64_t>(replay.length(), 1);
    const gfx::TextStyle clock{.size = 16, .color = ui::palette::text};
    const float clock_width = length >= std::int64_t{100} * 60 * ticks_per_second ? 66 : 48;
    ui::line(page.canvas, ui::cut_left(box, clock_width, 2), lang::duration(tick), clock);
    ui::line(page.canvas, ui::cut_right(box, clock_width, 2), lang::duration(replay.length()), clock);

    const Box track{box.x + 10, box.y + 27, box.width - 20, 8};
    const auto x_of = [&](std::int64_t at) {
        return track.x + track.width * static_cast<float>(at) / static_cast<float>(length);
    };
    ui::focus_ring(page, box.grown(-3), "timeline", 8);
    page.canvas.shape(track.grown(2), {.fill = gfx::black.with_alpha(0.45F), .radius = 6});
    page.canvas.fill({track.x, track.y, x_of(replay.indexed()) - track.x, track.height},
                     gfx::white.with_alpha(0.22F));
    page.canvas.fill({track.x, track.y, x_of(tick) - track.x, track.height}, page.accent);

    float free_from = 0;
    for (const auto [at, kind] : replay.marks()) {
        const MarkLook look = mark_looks.at(std::to_underlying(kind));
        const float x = x_of(at);
        page.canvas.fill({x - 1, track.y - 4, 2, track.height + 4}, look.color);
        if (x < free_from) continue;
        ui::icon(page.canvas, look.icon, {x, box.y + 13}, mark_size, look.color);
        free_from = x + mark_size;
    }
    page.canvas.disc({{x_of(tick), track.centre().y}, 9}, ui::palette::text);

    const std::int64_t stride = std::max(std::int64_t{2} * ticks_per_second, length / 100);
    page.targets.push_back(
        {.id = "timeline",
         .box = box,
         .adjust = [=](int step) { go_to(tick + step * stride); },
         .slide =
             [=](float x) {
                 go_to(std::llround(static_cast<double>(length) * (x - track.x) / track.width));
             }});
}

}  // namespace arcade::shell
