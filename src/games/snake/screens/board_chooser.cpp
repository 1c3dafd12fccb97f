#include <nlohmann/json.hpp>

#include "arcade/ui/header.hpp"
#include "arcade/ui/layout.hpp"
#include "arcade/ui/surfaces.hpp"
#include "arcade/ui/widgets.hpp"
#include "games/snake/lobby/courses.hpp"
#include "games/snake/screens/screens.hpp"
#include "games/snake/view/lawn.hpp"

namespace arcade::snake {
namespace {

class BoardChooser final : public game::OwnScreen {
public:
    BoardChooser(game::Services& services, int chosen, int cleared)
        : services_(services), shown_(chosen), chosen_(chosen), cleared_(cleared) {}

    std::string_view name() const override { return "boards"; }
    void describe(nlohmann::json& detail) const override { detail = {{"cleared", cleared_}}; }
    std::string first_focus() const override { return tile_id(chosen_); }

    void compose(const ui::Page& page) override {
        const bool is_tall = page.bounds.height > 1.2F * page.bounds.width;
        Box room = ui::dialog(page, is_tall ? Vec2{620, 640} : Vec2{820, 600});
        ui::header(page, ui::cut_top(room, ui::header_height), services_.language()("snake.choose-board"),
                   [this] { services_.close(); });
        const Box footer = ui::cut_bottom(room, 30);
        const ui::Grid grid{room, is_tall ? 5U : 6U, is_tall ? 6U : 5U, 9};
        for (int number = 1; number <= board_count(); ++number) {
            draw_tile(page, grid[static_cast<std::size_t>(number - 1)], number);
            if (page.focus.id() == tile_id(number)) shown_ = number;
        }
        draw_progress(page, footer);
    }

private:
    static std::string tile_id(int number) { return "board-" + std::to_string(number); }

    void draw_tile(const ui::Page& page, Box box, int number) {
        const std::string id = tile_id(number);
        const bool is_open = number <= cleared_ + 1;
        const Box face = ui::button_body(
            page, box, id,
            number == chosen_ ? page.accent : blended(page.panel, page.accent, is_open ? 0.3F : 0.08F));
        ui::focus_ring(page, box, id, 13);
        const Opening& opening = maze_boards()[static_cast<std::size_t>(number - 1)].opening;
        const Box plan = ui::fitted(opening.board.size(), face.grown(-6));
        draw_plan(page.canvas, plan, opening, season_of_board(number));
        if (!is_open) {
            page.canvas.fill(plan, page.panel.with_alpha(0.78F));
            ui::icon(page.canvas, "padlock", plan.centre(), 24, ui::palette::quiet_text);
        }
        page.canvas.disc({face.corner() + Vec2{12, 12}, 13}, page.panel);
        page.canvas.text(lang::number(number), face.corner() + Vec2{12, 12},
                         {.size = 16, .color = ui::palette::text});
        if (number <= cleared_) {
            const Vec2 corner = face.corner() + face.size() - Vec2{12, 12};
            page.canvas.disc({corner, 12}, ui::palette::gold);
            ui::icon(page.canvas, "check", corner, 16, ui::palette::ink);
        }
        page.targets.push_back({.id = id, .box = box, .press = [this, number, is_open] {
                                    if (!is_open)
                                        return services_.notify("snake.locked", lang::number(number - 1));
                                    services_.choose("maze", {{"board", std::to_string(number)}});
                                    services_.close();
                                }});
    }

    void draw_progress(const ui::Page& page, Box box) const {
        const Box name = ui::cut_left(box, box.width * 0.5F);
        page.canvas.text(
            board_title(shown_, services_.language()), {name.x + 4, name.centre().y},
            {.size = 22, .color = ui::palette::text, .align = gfx::Align::left, .max_width = name.width});
        ui::caption(page.canvas, ui::cut_right(box, 70), {},
                    lang::number(cleared_) + " / " + lang::number(board_count()), 20, ui::palette::gold);
        ui::meter(page.canvas, box.grown({0, -8}),
                  static_cast<float>(cleared_) / static_cast<float>(board_count()), ui::palette::gold);
    }

    game::Services& services_;
    int shown_;  // Whose name is in the footer.
    int chosen_;
    int cleared_;
};

}  // namespace

std::unique_ptr<game::OwnScreen> board_chooser(game::Services& services, int chosen, int cleared) {
    return std::make_unique<BoardChooser>(services, chosen, cleared);
}

std::string board_title(int number, const lang::Language& language) {
    return lang::number(number) + ". " +
           language("snake.board." + maze_boards()[static_cast<std::size_t>(number - 1)].id);
}

}  // namespace arcade::snake
