#include <nlohmann/json.hpp>

#include "arcade/ui/header.hpp"
#include "arcade/ui/layout.hpp"
#include "arcade/ui/surfaces.hpp"
#include "games/fruit/screens/parts.hpp"
#include "games/fruit/screens/screens.hpp"

namespace arcade::fruit {
namespace {

class ThemeChooser final : public game::OwnScreen {
public:
    ThemeChooser(Studio& studio, std::string chosen) : studio_(studio), chosen_(std::move(chosen)) {
        for (const PictureSet& set : picture_sets) ids_.emplace_back(set.id);
        for (const ThemeRecord& record : studio.wardrobe.library().records()) ids_.push_back(record.id);
        const auto place = std::ranges::find(ids_, chosen_);
        pager_.show(static_cast<std::size_t>(place - ids_.begin()));
        if (place == ids_.end()) ids_.push_back(chosen_);  // It is this launch's alone.
    }

    std::string_view name() const override { return "themes"; }
    std::string first_focus() const override { return "theme-" + chosen_; }
    void scroll(int steps) override { pager_.turn(-steps); }

    void describe(nlohmann::json& detail) const override {
        detail["chosen"] = chosen_;
        for (const std::string& id : ids_)
            detail["themes"].push_back({{"id", id}, {"name", studio_.wardrobe.name_of(id)}});
    }

    /// The lobby opens an editor for the files, and this list would be stale behind it.
    bool takes_drop(game::Paths /*paths*/) override {
        studio_.services().close();
        return false;
    }

    void compose(const ui::Page& page) override {
        const float pitch = page.bounds.height < 600 ? 82 : 108;
        constexpr float frame_height = ui::header_height + tool_row_height + ui::gap;
        const auto rows_that_fit = static_cast<std::size_t>((page.bounds.height - 40 - frame_height) / pitch);
        const std::size_t rows = std::min({ids_.size(), rows_that_fit, std::size_t{6}});
        Box room = ui::dialog(page, {700, frame_height + pitch * static_cast<float>(rows)});
        ui::header(page, ui::cut_top(room, ui::header_height), studio_.phrase("themes.title"),
                   [this] { studio_.services().close(); });
        Box tools = ui::cut_bottom(room, tool_row_height);

        pager_.lay_out(ids_.size(), rows);
        const ui::Grid cards{.box = room, .rows = rows};
        for (std::size_t index = pager_.first(); index < pager_.end(); ++index)
            draw_card(page, cards[index - pager_.first()], ids_[index]);
        pager_.draw(page, tools);
        ui::button(page, tools, {"new-theme", "plus", studio_.phrase("themes.new"), true}, [this] {
            studio_.services().close();
            open_editor(studio_, {.set = studio_.wardrobe.set_of(chosen_)}, Opening::by_player);
        });
    }

private:
    void draw_card(const ui::Page& page, Box box, const std::string& id) {
        if (studio_.wardrobe.library().find(id) != nullptr) {
            ui::button(page, ui::cut_right(box, tool_width), {"edit-" + id, "pencil"},
                       [this, id] { edit(id); });
        }
        tile(page, box, "theme-" + id, id == chosen_, [this, id] {
            studio_.wardrobe.choose(id);
            studio_.services().close();
        });
        box = box.grown({-14, -box.height / 14});
        Box heading = ui::cut_top(box, box.height * 0.34F, 3);
        if (id == chosen_)
            ui::icon(page.canvas, "check", ui::cut_right(heading, 24).centre(), 22, page.accent);
        page.canvas.text(
            studio_.wardrobe.name_of(id), {heading.x, heading.centre().y},
            {.size = 21, .color = ui::palette::text, .align = gfx::Align::left, .max_width = heading.width});
        if (const auto& look = preview_of(id)) draw_ladder(page.canvas, box, *look);
    }

    static void draw_ladder(const gfx::Canvas& canvas, Box box, const Theme& look) {
        const ui::Grid cells{.box = box, .columns = level_slots, .spacing = 3};
        for (int picture = 1; picture <= picture_count; ++picture) {
            draw_picture(canvas, cells[static_cast<std::size_t>(picture - 1)].grown(-1), look, picture);
        }
    }

    /// Nothing until it has been decoded, which the first call starts.
    const std::optional<Theme>& preview_of(const std::string& id) {
        const auto [preview, is_new] = previews_->try_emplace(id);
        if (!is_new) return preview->second;
        const auto keep = [previews = previews_, id](const OwnTheme& theme) {
            (*previews)[id] = look_of(theme);
        };
        if (const ThemeRecord* record = studio_.wardrobe.library().find(id)) {
            studio_.wardrobe.library().load(*record, Library::Detail::thumbnails, keep);
        } else {
            studio_.wardrobe.fetch(id, keep);
        }
        return preview->second;
    }

    void edit(const std::string& id) {
        OwnTheme fetched = studio_.wardrobe.wait_for(id);
        studio_.wardrobe.choose(fetched);
        studio_.services().close();
        open_editor(studio_, std::move(fetched), Opening::by_player);
    }

    using Previews = std::map<std::string, std::optional<Theme>>;

    Studio& studio_;
    std::string chosen_;
    std::vector<std::string> ids_;
    Pager pager_;
    std::shared_ptr<Previews> previews_ = std::make_shared<Previews>();
};

}  // namespace

void open_theme_chooser(Studio& studio, const std::string& chosen) {
    studio.services().open(std::make_unique<ThemeChooser>(studio, chosen));
}

}  // namespace arcade::fruit
