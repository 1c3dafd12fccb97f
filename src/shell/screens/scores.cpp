#include "arcade/ui/layout.hpp"
#include "arcade/ui/surfaces.hpp"
#include "arcade/ui/widgets.hpp"
#include "shell/parts/decor.hpp"
#include "shell/parts/selection_rows.hpp"
#include "shell/screens/screens.hpp"

namespace arcade::shell {
namespace {

constexpr std::size_t table_rows = 10;

class ScoresScreen final : public Screen {
public:
    ScoresScreen(Context& context, const Selection& selection)
        : Screen(context, "back"), selection_(selection) {
        select(selection);
    }

    std::string_view name() const override { return "scores"; }

    void compose(ui::Page page, float /*blend*/) override {
        draw_game_backdrop(page, selection_.game());
        ease_in(page);
        Box room = ui::dialog(page, {640, 620});
        draw_header(page, ui::cut_top(room, header_height), phrase("scores.title"), [this] { back(); });

        std::vector<ui::Choice> games;
        for (const game::Descriptor& game : context_.catalog)
            games.push_back({game.id, phrase(dotted(game.id, "short-name"))});
        ui::choices(page, ui::cut_top(room, ui::touch_size), "game", games, selection_.game().id,
                    [this](std::string_view id) {
                        select(Selection::recall(
                            *std::ranges::find(context_.catalog, id, &game::Descriptor::id), context_.store));
                    });
        SelectionRows(selection_, SelectionRows::Options::those_that_split_scores)
            .draw(page, room, context_.language, [this](const Selection& changed) { select(changed); });

        ui::well(page, room);
        entries_.empty() ? draw_invitation(page, room) : draw_entries(page, room.grown(-5));
    }

    /// Left and right turn the pages even from the back button, where the focus starts.
    bool takes_press(const Press& press) override {
        const bool sideways =
            press.meaning.command == Command::left || press.meaning.command == Command::right;
        if (sideways && focus_.id() == "back") focus_.set("game");
        return false;
    }

private:
    void select(const Selection& selection) {
        selection_ = selection;
        entries_ = context_.store.top_ten(selection_.table());
    }

    void draw_invitation(const ui::Page& page, Box box) const {
        box = ui::centred({box.width - 20, 190}, box.grown(-6));
        ui::caption(page.canvas, ui::cut_bottom(box, 30), {}, phrase("scores.empty"), 20,
                    ui::palette::quiet_text);
        page.canvas.picture("shell/trophy", ui::fitted({1, 1}, box));
    }

    void draw_entries(const ui::Page& page, Box box) const {
        const ui::Grid rows{.box = box, .rows = table_rows, .spacing = 0};
        for (std::size_t index = 0; index < table_rows; ++index) {
            Box row = rows[index];
            const store::Entry* entry = index < entries_.size() ? &entries_[index] : nullptr;
            if (entry != nullptr && context_.run && context_.run->entry() == entry->id) {
                page.canvas.shape(row, {.fill = page.accent.with_alpha(0.16F),
                                        .radius = 9,
                                        .border = 2,
                                        .border_color = page.accent});
            } else if (index % 2 == 0) {
                page.canvas.shape(row, {.fill = gfx::white.with_alpha(0.05F), .radius = 9});
            }
            draw_rank(page.canvas, ui::cut_left(row, 48, 4).grown({0, -1}), index + 1);
            if (entry != nullptr) draw_entry(page.canvas, row, *entry);
        }
    }

    void draw_entry(const gfx::Canvas& canvas, Box row, const store::Entry& entry) const {
        const float size = std::min(row.height * 0.68F, 23.F);
        const auto write = [&](std::string_view words, Box cell, gfx::TextStyle style) {
            style.max_width = cell.width;
            canvas.text(words, {style.align == gfx::Align::left ? cell.x : cell.right(), cell.centre().y},
                        style);
        };
        ui::cut_right(row, 0);
        write(entry.local_day, ui::cut_right(row, row.width * 0.22F),
              {.size = std::min(size, 15.F), .color = ui::palette::quiet_text, .align = gfx::Align::right});
        write(lang::number(entry.score), ui::cut_right(row, row.width * 0.5F),
              {.size = size, .color = ui::palette::gold, .align = gfx::Align::right});
        write(entry.name.empty() ? phrase("scores.no-name") : entry.name, row,
              {.size = size,
               .color = entry.name.empty() ? ui::palette::quiet_text : ui::palette::text,
               .align = gfx::Align::left});
    }

    Selection selection_;
    std::vector<store::Entry> entries_;
};

}  // namespace

void open_scores(Context& context, const Selection& selection) {
    context.screens.push(std::make_unique<ScoresScreen>(context, selection));
}

}  // namespace arcade::shell
