#include "shell/parts/record_views.hpp"

#include <format>

#include "arcade/ui/layout.hpp"
#include "arcade/ui/surfaces.hpp"
#include "shell/hud/readouts.hpp"
#include "shell/parts/decor.hpp"

namespace arcade::shell {
namespace {

constexpr std::size_t table_rows = 10;

void draw_invitation(const ui::Page& page, Box box, const lang::Language& language) {
    box = ui::centred({box.width - 20, 190}, box.grown(-6));
    ui::caption(page.canvas, ui::cut_bottom(box, 30), {}, language("scores.empty"), 20,
                ui::palette::quiet_text);
    page.canvas.picture("shell/trophy", ui::fitted({1, 1}, box));
}

void draw_entry(const gfx::Canvas& canvas, Box row, const store::Entry& entry,
                const lang::Language& language) {
    const float size = std::min(row.height * 0.68F, 23.F);
    const bool has_name = !entry.name.empty();
    ui::cut_right(row, 0);
    ui::line(canvas, ui::cut_right(row, row.width * 0.22F), entry.local_day,
             {.size = std::min(size, 15.F), .color = ui::palette::quiet_text, .align = gfx::Align::right});
    ui::line(canvas, ui::cut_right(row, row.width * 0.5F), lang::number(entry.score),
             {.size = size, .color = ui::palette::gold, .align = gfx::Align::right});
    ui::line(canvas, row, has_name ? entry.name : language("scores.no-name"),
             {.size = size,
              .color = has_name ? ui::palette::text : ui::palette::quiet_text,
              .align = gfx::Align::left});
}

}  // namespace

void draw_top_ten(const ui::Page& page, Box box, std::span<const store::Entry> entries, std::optional<Id> own,
                  const lang::Language& language) {
    ui::well(page, box);
    if (entries.empty()) return draw_invitation(page, box, language);
    const ui::Grid rows{.box = box.grown(-5), .rows = table_rows, .spacing = 0};
    for (std::size_t index = 0; index < table_rows; ++index) {
        Box row = rows[index];
        const bool is_taken = index < entries.size();
        if (is_taken && own == entries[index].id) {
            page.canvas.shape(row, {.fill = page.accent.with_alpha(0.16F),
                                    .radius = 9,
                                    .border = 2,
                                    .border_color = page.accent});
        } else if (index % 2 == 0) {
            page.canvas.shape(row, {.fill = gfx::white.with_alpha(0.05F), .radius = 9});
        }
        draw_rank(page.canvas.faded(is_taken ? 1 : 0.35F), ui::cut_left(row, 48, 4).grown({0, -1}),
                  index + 1);
        if (is_taken) draw_entry(page.canvas, row, entries[index], language);
    }
}

void draw_totals(const ui::Page& page, Box box, const game::Descriptor& game, const Progress& progress,
                 const lang::Language& language) {
    ui::well(page, box);
    box = box.grown(-10);
    const ui::Grid shared{ui::cut_top(box, (box.height - ui::gap) / 2), 2};
    draw_readout(page.canvas, shared[0], language("scores.runs"),
                 lang::number(progress.count(runs_tally).total));
    draw_readout(page.canvas, shared[1], language("scores.time"),
                 lang::duration(progress.count(ticks_tally).total));
    const ui::Grid own{box, game.totals.size()};
    for (std::size_t index = 0; index < game.totals.size(); ++index) {
        draw_readout(page.canvas, own[index],
                     language(std::format("{}.total.{}", game.id, game.totals[index])),
                     lang::number(progress.count(game.totals[index]).total));
    }
}

void draw_recent_scores(const ui::Page& page, Box box, std::span<const Score> scores,
                        const lang::Language& language) {
    ui::well(page, box);
    box = box.grown({-12, -8});
    Box heading = ui::cut_top(box, 24, 4);
    const Score highest = scores.empty() ? 0 : std::ranges::max(scores);
    ui::line(page.canvas, ui::cut_left(heading, heading.width / 2), language("scores.recent"),
             {.size = 16, .color = ui::palette::quiet_text, .align = gfx::Align::left});
    if (highest > 0)
        ui::line(page.canvas, heading, lang::number(highest),
                 {.size = 16, .color = ui::palette::gold, .align = gfx::Align::right});
    for (const float level : {0.F, 0.5F, 1.F}) {
        page.canvas.fill({box.x, box.y + level * box.height, box.width, 1}, gfx::white.with_alpha(0.12F));
    }
    const ui::Grid bars{.box = box, .columns = std::max<std::size_t>(scores.size(), 6), .spacing = 4};
    for (std::size_t index = 0; index < scores.size() && highest > 0; ++index) {
        const auto share =
            static_cast<float>(static_cast<double>(scores[index]) / static_cast<double>(highest));
        const gfx::Color color = scores[index] == highest ? ui::palette::gold : page.accent;
        Box column = bars[index];
        page.canvas.shape(ui::cut_bottom(column, std::max(3.F, share * box.height)),
                          {.fill = color, .fill_bottom = blended(color, page.panel, 0.5F), .radius = 4});
    }
}

}  // namespace arcade::shell
