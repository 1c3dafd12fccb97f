#include "games/snake/screens/board_chooser.hpp"

#include <nlohmann/json.hpp>

#include "arcade/ui/header.hpp"
#include "arcade/ui/paged_grid.hpp"
#include "arcade/ui/surfaces.hpp"
#include "games/snake/boards.hpp"
#include "games/snake/view/lawn.hpp"

namespace arcade::snake {
namespace {

class BoardChooser final : public game::OwnScreen {
public:
    BoardChooser(const lang::Language& language, game::Navigation& navigation, game::Dialogs& dialogs,
                 int chosen, int cleared)
        : language_(language),
          navigation_(navigation),
          dialogs_(dialogs),
          shown_(chosen),
          chosen_(chosen),
          cleared_(cleared) {}

    std::string_view name() const override { return "boards"; }
    void describe(nlohmann::json& detail) const override { detail = {{"cleared", cleared_}}; }
    std::string first_focus() const override { return tile_id(chosen_); }

    void compose(const ui::Page& page) override {
        const bool is_tall = page.bounds.height > 1.2F * page.bounds.width;
        Box room = ui::dialog(page, is_tall ? Vec2{620, 640} : Vec2{820, 600});
        ui::header(page, ui::cut_top(room, ui::header_height), language_("snake.choose-board"),
                   [this] { navigation_.close(); });
        const Box footer = ui::cut_bottom(room, 30);
        const ui::Grid grid{room, is_tall ? 5U : 6U, is_tall ? 6U : 5U, 9};
        for (const ui::PagedGrid::Cell& cell : grid_.lay_out(page, grid, maze_boards().size()))
            draw_tile(page, cell);
        if (const auto focused = grid_.focused()) shown_ = number_of(*focused);
        draw_progress(page, footer);
    }

private:
    static int number_of(std::size_t index) { return static_cast<int>(index) + 1; }
    static std::string tile_id(int number) { return "board-" + std::to_string(number); }
    bool is_open(int number) const { return number <= cleared_ + 1; }

    void pick(int number) {
        if (!is_open(number)) return dialogs_.notify("snake.locked", lang::number(number - 1));
        navigation_.choose("maze", {{"board", std::to_string(number)}});
        navigation_.close();
    }

    void draw_tile(const ui::Page& page, const ui::PagedGrid::Cell& cell) {
        const int number = number_of(cell.index);
        const gfx::Color color = number == chosen_
                                     ? page.accent
                                     : blended(page.panel, page.accent, is_open(number) ? 0.3F : 0.08F);
        const Box face = ui::card(page, cell, color, [this, number] { pick(number); });
        const Setup& setup = maze_boards()[cell.index].setup;
        const Box plan = ui::fitted(setup.board.size(), face.grown(-6));
        draw_plan(page.canvas, plan, setup, season_of_board(number));
        if (!is_open(number)) {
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
    }

    void draw_progress(const ui::Page& page, Box box) const {
        const Box name = ui::cut_left(box, box.width * 0.5F);
        page.canvas.text(
            board_title(shown_, language_), {name.x + 4, name.centre().y},
            {.size = 22, .color = ui::palette::text, .align = gfx::Align::left, .max_width = name.width});
        ui::caption(page.canvas, ui::cut_right(box, 70), {},
                    lang::number(cleared_) + " / " + lang::number(board_count()), 20, ui::palette::gold);
        ui::meter(page.canvas, box.grown({0, -8}),
                  static_cast<float>(cleared_) / static_cast<float>(board_count()), ui::palette::gold);
    }

    const lang::Language& language_;
    game::Navigation& navigation_;
    game::Dialogs& dialogs_;
    ui::PagedGrid grid_{{.id_of = [](std::size_t index, std::size_t) { return tile_id(number_of(index)); }}};
    int shown_;  // Whose name is in the footer.
    int chosen_;
    int cleared_;
};

}  // namespace

std::unique_ptr<game::OwnScreen> board_chooser(const lang::Language& language, game::Navigation& navigation,
                                               game::Dialogs& dialogs, int chosen, int cleared) {
    return std::make_unique<BoardChooser>(language, navigation, dialogs, chosen, cleared);
}

}  // namespace arcade::snake
