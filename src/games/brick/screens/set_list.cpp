#include "arcade/ui/layout.hpp"
#include "arcade/ui/surfaces.hpp"
#include "arcade/ui/widgets.hpp"
#include "games/brick/lobby/runs.hpp"
#include "games/brick/rules/brick_kinds.hpp"
#include "games/brick/screens/gallery.hpp"
#include "games/brick/screens/screens.hpp"

namespace arcade::brick {
namespace {

constexpr int fewest_bricks_on_cover = 20;

/// The first level that shows enough to know the set by: some open with hidden bricks, or none.
const Level& cover_of(const LevelSet& set) {
    const auto is_seen = [](char symbol) {
        const Brick brick = brick_for(symbol, {});
        return brick.stands && kind_of(brick).material != Material::hidden;
    };
    const auto cover = std::ranges::find_if(set.levels, [&](const Level& level) {
        return std::ranges::count_if(level.bricks, is_seen) >= fewest_bricks_on_cover;
    });
    return cover == set.levels.end() ? set.levels.front() : *cover;
}

class SetList final : public Gallery {
public:
    SetList(game::Services& services, Library& library, std::size_t chosen)
        : Gallery(services, chosen), library_(library) {}

    std::string_view name() const override { return "level-sets"; }

private:
    std::size_t count() const override { return library_.entries().size(); }
    std::string heading() const override { return services_.language()("brick.set.title"); }

    Card card(std::size_t index) const override {
        const lang::Language& language = services_.language();
        const LevelSet& set = *library_.entries().at(index).set;
        const Level& first = set.levels.front();
        std::string note = language(set.levels.size() == 1 ? "brick.set.level" : "brick.set.levels",
                                    lang::number(std::ssize(set.levels)));
        if (!set.is_ours && !first.author.empty()) note += " · " + first.author;
        return {&cover_of(set), &worlds.front(), name_of(set, language), note};
    }

    void pick(std::size_t index) override {
        services_.choose(levels_mode, {{"set", library_.entries().at(index).id}, {"level", "1"}});
        services_.close();
    }

    void adorn(const ui::Page& page, Box box, std::size_t index) override {
        const Library::Entry& entry = library_.entries().at(index);
        if (!entry.is_kept) return;
        const Box corner{box.right() - ui::touch_size, box.y, ui::touch_size, ui::touch_size};
        ui::button(page, corner, {.id = "remove-" + std::to_string(index + 1), .icon = "bin"}, [this, entry] {
            services_.confirm("brick.set.remove", entry.set->name, [this, id = entry.id] {
                library_.remove(id);
                services_.move_focus("back");
            });
        });
    }

    void compose_footer(const ui::Page& page, Box box) override {
        if (services_.has_file_picker()) {
            ui::caption(page.canvas, ui::cut_left(box, 80), {}, page_label(), 18, ui::palette::text);
            return ui::button(page, ui::centred({220, box.height}, box),
                              {"add", "plus", services_.language()("brick.set.add")},
                              [this] { services_.open_file_picker({}); });
        }
        ui::caption(page.canvas, ui::cut_top(box, 26, 0), {}, page_label(), 18, ui::palette::text);
        ui::caption(page.canvas, box, {}, services_.language()("brick.set.drop"), 15,
                    ui::palette::quiet_text);
    }

    Library& library_;
};

}  // namespace

void open_set_list(game::Services& services, Library& library, const std::string& chosen_id) {
    const std::vector<Library::Entry>& entries = library.entries();
    const auto chosen = static_cast<std::size_t>(std::ranges::find(entries, chosen_id, &Library::Entry::id) -
                                                 entries.begin());
    services.open(std::make_unique<SetList>(services, library, chosen < entries.size() ? chosen : 0));
}

std::string name_of(const LevelSet& set, const lang::Language& language) {
    return set.is_ours ? language("brick.set.ours") : set.name;
}

}  // namespace arcade::brick
