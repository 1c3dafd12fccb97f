#include "arcade/ui/layout.hpp"
#include "arcade/ui/surfaces.hpp"
#include "arcade/ui/widgets.hpp"
#include "games/brick/descriptor.hpp"
#include "games/brick/rules/brick_kinds.hpp"
#include "games/brick/screens/card_screen.hpp"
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

std::size_t index_of(SetLibrary& library, const std::string& id) {
    const std::vector<SetLibrary::Entry>& entries = library.entries();
    const auto found = std::ranges::find(entries, id, &SetLibrary::Entry::id);
    return found == entries.end() ? 0 : static_cast<std::size_t>(found - entries.begin());
}

/// The library may change between a frame and a press, so what is pressed knows its set by id.
class SetList final : public CardScreen {
public:
    SetList(const game::Services& services, SetLibrary& library, const std::string& chosen_id)
        : CardScreen(services, index_of(library, chosen_id)), library_(library), chosen_id_(chosen_id) {}

    std::string_view name() const override { return "level-sets"; }

    /// A remove button lies on its card, where no move between neighbours would find it.
    bool takes_direction(Vec2 toward, std::string_view focus) override {
        for (std::size_t index = 0; toward.y < 0 && index < count(); ++index) {
            if (!library_.entries()[index].is_kept || focus != card_id(index)) continue;
            services_.navigation.move_focus(remove_id(index));
            return true;
        }
        return CardScreen::takes_direction(toward, focus);
    }

private:
    static std::string remove_id(std::size_t index) { return "remove-" + std::to_string(index + 1); }

    std::size_t count() const override { return library_.entries().size(); }
    std::string heading() const override { return services_.language("brick.set.title"); }

    Card card(std::size_t index) const override {
        const SetLibrary::Entry& entry = library_.entries().at(index);
        const LevelSet& set = *entry.set;
        const Level& first = set.levels.front();
        std::string note = services_.language(set.levels.size() == 1 ? "brick.set.level" : "brick.set.levels",
                                              lang::number(std::ssize(set.levels)));
        if (!set.is_ours && !first.author.empty()) note += " · " + first.author;
        return {.level = &cover_of(set),
                .world = &worlds.front(),
                .title = library_.name_of(entry.id, services_.language),
                .note = note,
                .is_chosen = index == index_of(library_, chosen_id_),
                .pick = [this, id = entry.id] { pick(id); }};
    }

    void pick(const std::string& id) const {
        services_.navigation.choose(levels_mode, {{"set", id}, {"level", "1"}});
        services_.navigation.close();
    }

    void adorn(const ui::Page& page, Box box, std::size_t index) override {
        const SetLibrary::Entry& entry = library_.entries().at(index);
        if (!entry.is_kept) return;
        const Box corner{box.right() - ui::touch_size, box.y, ui::touch_size, ui::touch_size};
        ui::button(page, corner, {.id = remove_id(index), .icon = "bin"},
                   [this, id = entry.id] { ask_to_remove(id); });
    }

    void ask_to_remove(const std::string& id) {
        const bool ends_run = services_.records.keeps_run_with({{"set", id}});
        services_.dialogs.confirm(ends_run ? "brick.set.remove-with-run" : "brick.set.remove",
                                  library_.name_of(id, services_.language), [this, id, ends_run] {
                                      if (ends_run) services_.records.end_runs_with({{"set", id}});
                                      library_.remove(id);
                                      services_.navigation.move_focus("back");
                                  });
    }

    void compose_footer(const ui::Page& page, Box box) override {
        if (services_.files.has_picker()) {
            ui::caption(page.canvas, ui::cut_left(box, 80), {}, grid().page_label(), 18, ui::palette::text);
            return ui::button(page, ui::centred({220, box.height}, box),
                              {"add", "plus", services_.language("brick.set.add")},
                              [this] { services_.files.open_picker({}); });
        }
        ui::caption(page.canvas, ui::cut_top(box, 26, 0), {}, grid().page_label(), 18, ui::palette::text);
        ui::caption(page.canvas, box, {}, services_.language("brick.set.drop"), 15, ui::palette::quiet_text);
    }

    SetLibrary& library_;
    std::string chosen_id_;
};

}  // namespace

void open_set_list(const game::Services& services, SetLibrary& library, const std::string& chosen_id) {
    services.navigation.open(std::make_unique<SetList>(services, library, chosen_id));
}

}  // namespace arcade::brick
