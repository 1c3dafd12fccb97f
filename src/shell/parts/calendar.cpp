#include "shell/parts/calendar.hpp"

#include <format>

#include "arcade/ui/layout.hpp"
#include "arcade/ui/surfaces.hpp"

namespace arcade::shell {
namespace {

constexpr std::size_t days_in_week = 7;

void draw_played_dots(const ui::Page& page, Box box, const store::DailyScores::mapped_type& played,
                      game::Catalog catalog) {
    const ui::Grid spots{.box = ui::fitted({1.3F * static_cast<float>(catalog.size()), 1}, box),
                         .columns = catalog.size(),
                         .spacing = 0};
    for (std::size_t index = 0; index < catalog.size(); ++index) {
        const bool was_played = played.contains(catalog[index].id);
        page.canvas.disc({spots[index].centre(), spots[index].height * (was_played ? 0.5F : 0.2F)},
                         was_played ? catalog[index].theme.accent : gfx::white.with_alpha(0.3F));
    }
}

}  // namespace

std::string month_name(std::chrono::year_month month, const lang::Language& language) {
    return language(std::format("month.{}", unsigned{month.month()}), std::to_string(int{month.year()}));
}

void draw_calendar(const ui::Page& page, Box box, std::chrono::year_month month, store::Day today,
                   const store::DailyScores& scores, game::Catalog catalog, const lang::Language& language) {
    ui::well(page, box);
    box = box.grown(-5);
    const ui::Grid weekdays{.box = ui::cut_top(box, 22, 0), .columns = days_in_week, .spacing = 2};
    for (std::size_t index = 0; index < days_in_week; ++index) {
        ui::line(page.canvas, weekdays[index], language(std::format("weekday.{}", index + 1)),
                 {.size = 14, .color = ui::palette::quiet_text});
    }
    const store::Day first(month / 1);
    const std::size_t offset = std::chrono::weekday(first).iso_encoding() - 1;
    const unsigned days{(month / std::chrono::last).day()};
    const ui::Grid cells{box, days_in_week, (offset + days + days_in_week - 1) / days_in_week, 2};
    for (unsigned index = 0; index < days; ++index) {
        const store::Day day = first + std::chrono::days(index);
        const auto played = scores.find(day);
        Box cell = cells[offset + index];
        page.canvas.shape(cell, {.fill = played != scores.end() ? ui::palette::gold.with_alpha(0.18F)
                                                                : gfx::white.with_alpha(0.04F),
                                 .radius = 8});
        if (day == today)
            page.canvas.shape(cell, {.radius = 8, .border = 2, .border_color = ui::palette::gold});
        const Box dots = ui::cut_bottom(cell, cell.height * 0.34F, 0);
        ui::line(page.canvas.faded(day > today ? 0.6F : 1), cell.moved({0, 2}), std::to_string(index + 1),
                 {.size = std::clamp(cell.height * 0.66F, 13.F, 19.F),
                  .color = day == today ? ui::palette::gold : ui::palette::text});
        if (played != scores.end())
            draw_played_dots(page, dots.grown({-6, -dots.height / 4}), played->second, catalog);
    }
}

}  // namespace arcade::shell
