#include "arcade/ui/layout.hpp"
#include "arcade/ui/surfaces.hpp"
#include "games/brick/descriptor.hpp"
#include "games/brick/lobby/progress.hpp"
#include "games/brick/screens/card_screen.hpp"
#include "games/brick/screens/screens.hpp"
#include "games/brick/view/level_looks.hpp"

namespace arcade::brick {
namespace {

static_assert(CardScreen::page_size == levels_per_world);

/// A page is a world.
class LevelMap final : public CardScreen {
public:
    LevelMap(const game::Services& services, SharedSet set, std::string set_name, std::size_t chosen)
        : CardScreen(services, chosen),
          set_(std::move(set)),
          set_name_(std::move(set_name)),
          chosen_(chosen),
          passed_(levels_passed(services.records)) {}

    std::string_view name() const override { return "level-map"; }

private:
    bool is_open(std::size_t index) const { return index < levels_open_in(*set_, services_.records); }

    std::size_t count() const override { return set_->levels.size(); }

    std::string heading() const override {
        return set_->is_ours ? services_.language(world_of(grid().first()).name) : set_name_;
    }

    Card card(std::size_t index) const override {
        const lang::Language& language = services_.language;
        Card look{.world = &world_of(index),
                  .title = std::to_string(index + 1),
                  .is_chosen = index == chosen_,
                  .pick = [this, index] { pick(index); }};
        if (!is_open(index)) return look;
        look.level = &set_->levels.at(index);
        look.title += "  " + title_of(*set_, index, language);
        if (set_->is_ours) {
            look.note = language(index < passed_ ? "brick.map.passed" : "brick.map.next");
            look.badge = index < passed_ ? "check" : "play";
        } else {
            look.note = look.level->author;
        }
        return look;
    }

    void pick(std::size_t index) const {
        if (!is_open(index)) return services_.dialogs.notify("brick.map.locked", std::to_string(index));
        services_.navigation.choose(levels_mode, {{"level", std::to_string(index + 1)}});
        services_.navigation.close();
    }

    void compose_footer(const ui::Page& page, Box box) override {
        if (!set_->is_ours)
            return ui::caption(page.canvas, box, {}, grid().page_label(), 20, ui::palette::text);
        const std::string progress = std::to_string(passed_) + " / " + std::to_string(count());
        ui::caption(page.canvas, ui::cut_top(box, 26, 0), {},
                    services_.language("brick.map.progress", progress), 18, ui::palette::text);
        const ui::Grid meters{ui::centred({520, 14}, box), grid().page_count(), 1, 8};
        for (std::size_t world = 0; world < grid().page_count(); ++world) {
            const float share = static_cast<float>(passed_) / page_size - static_cast<float>(world);
            ui::meter(page.canvas, meters[world], share, worlds.at(world).light);
            if (world == grid().page_index())
                page.canvas.shape(meters[world].grown(2),
                                  {.radius = 9, .border = 2, .border_color = ui::palette::text});
        }
    }

    SharedSet set_;
    std::string set_name_;
    std::size_t chosen_;
    std::size_t passed_;
};

}  // namespace

void open_level_map(const game::Services& services, SharedSet set, std::string set_name, std::size_t chosen) {
    services.navigation.open(
        std::make_unique<LevelMap>(services, std::move(set), std::move(set_name), chosen));
}

}  // namespace arcade::brick
