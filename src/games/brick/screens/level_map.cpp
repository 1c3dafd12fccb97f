#include "arcade/ui/layout.hpp"
#include "arcade/ui/surfaces.hpp"
#include "games/brick/lobby/runs.hpp"
#include "games/brick/screens/gallery.hpp"
#include "games/brick/screens/screens.hpp"
#include "games/brick/view/level_looks.hpp"

namespace arcade::brick {
namespace {

static_assert(Gallery::page_size == levels_per_world);

/// A page is a world.
class LevelMap final : public Gallery {
public:
    LevelMap(game::Services& services, SharedSet set, std::size_t chosen)
        : Gallery(services, chosen), set_(std::move(set)), passed_(levels_passed(services)) {}

    std::string_view name() const override { return "level-map"; }

private:
    bool is_open(std::size_t index) const { return index < levels_open_in(*set_, services_); }

    std::size_t count() const override { return set_->levels.size(); }

    std::string heading() const override {
        return set_->is_ours ? services_.language()(world_of(page_index() * page_size).name) : set_->name;
    }

    Card card(std::size_t index) const override {
        const lang::Language& language = services_.language();
        Card look{.world = &world_of(index), .title = std::to_string(index + 1)};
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

    void pick(std::size_t index) override {
        if (!is_open(index)) return services_.notify("brick.map.locked", std::to_string(index));
        services_.choose(levels_mode, {{"level", std::to_string(index + 1)}});
        services_.close();
    }

    void compose_footer(const ui::Page& page, Box box) override {
        if (!set_->is_ours) return ui::caption(page.canvas, box, {}, page_label(), 20, ui::palette::text);
        const std::string progress = std::to_string(passed_) + " / " + std::to_string(count());
        ui::caption(page.canvas, ui::cut_top(box, 26, 0), {},
                    services_.language()("brick.map.progress", progress), 18, ui::palette::text);
        const ui::Grid meters{ui::centred({520, 14}, box), page_count(), 1, 8};
        for (std::size_t world = 0; world < page_count(); ++world) {
            const float share = static_cast<float>(passed_) / page_size - static_cast<float>(world);
            ui::meter(page.canvas, meters[world], share, worlds.at(world).light);
            if (world == page_index())
                page.canvas.shape(meters[world].grown(2),
                                  {.radius = 9, .border = 2, .border_color = ui::palette::text});
        }
    }

    SharedSet set_;
    std::size_t passed_;
};

}  // namespace

void open_level_map(game::Services& services, SharedSet set, std::size_t chosen) {
    services.open(std::make_unique<LevelMap>(services, std::move(set), chosen));
}

}  // namespace arcade::brick
