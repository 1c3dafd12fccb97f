#include "games/fruit/screens/chooser.hpp"

#include <nlohmann/json.hpp>

#include "arcade/ui/header.hpp"
#include "arcade/ui/layout.hpp"
#include "arcade/ui/surfaces.hpp"
#include "games/fruit/screens/widgets.hpp"

namespace arcade::fruit {
namespace {

std::string card_target(const std::string& theme) {
    return "theme-" + theme;
}

class ThemeChooser final : public game::OwnScreen {
public:
    ThemeChooser(const lang::Language& language, game::Navigation& navigation, Themes& themes,
                 std::string chosen, OpenEditor open_editor)
        : language_(language),
          navigation_(navigation),
          themes_(themes),
          chosen_(std::move(chosen)),
          open_editor_(std::move(open_editor)) {
        grid_.show(static_cast<std::size_t>(std::ranges::find(ids_, chosen_) - ids_.begin()));
    }

    std::string_view name() const override { return "themes"; }
    std::string first_focus() const override { return card_target(chosen_); }
    void scroll(int steps) override { grid_.scroll(steps); }

    void describe(nlohmann::json& detail) const override {
        detail["chosen"] = chosen_;
        for (const std::string& id : themes_.ids())
            detail["themes"].push_back({{"id", id}, {"name", themes_.name_of(id)}});
    }

    /// The lobby opens an editor for the files, in place of this list.
    bool takes_drop(game::Paths /*paths*/) override {
        navigation_.close();
        return false;
    }

    void compose(const ui::Page& page) override {
        ids_ = themes_.ids();
        const float pitch = page.bounds.height < 600 ? 82 : 108;
        constexpr float frame_height = ui::header_height + tool_row_height + ui::gap;
        const auto rows_that_fit = static_cast<std::size_t>((page.bounds.height - 40 - frame_height) / pitch);
        const std::size_t rows = std::min({ids_.size(), rows_that_fit, std::size_t{6}});
        Box room = ui::dialog(page, {700, frame_height + pitch * static_cast<float>(rows)});
        ui::header(page, ui::cut_top(room, ui::header_height), language_("themes.title"),
                   [this] { navigation_.close(); });
        Box tools = ui::cut_bottom(room, tool_row_height);

        for (const ui::PagedGrid::Cell& cell : grid_.lay_out(page, {.box = room, .rows = rows}, ids_.size()))
            draw_card(page, cell.box, ids_[cell.index]);
        grid_.page_bar(page, tools);
        ui::button(page, tools, {"new-theme", "plus", language_("themes.new"), true},
                   [this] { edit(themes_.set_of(chosen_).id); });
    }

private:
    void draw_card(const ui::Page& page, Box box, const std::string& id) {
        if (themes_.store().find(id) != nullptr) {
            ui::button(page, ui::cut_right(box, tool_width), {"edit-" + id, "pencil"}, [this, id] {
                themes_.choose(id);
                edit(id);
            });
        }
        tile(page, box, card_target(id), id == chosen_, [this, id] {
            themes_.choose(id);
            navigation_.close();
        });
        box = box.grown({-14, -box.height / 14});
        Box heading = ui::cut_top(box, box.height * 0.34F, 3);
        if (id == chosen_)
            ui::icon(page.canvas, "check", ui::cut_right(heading, 24).centre(), 22, page.accent);
        page.canvas.text(
            themes_.name_of(id), {heading.x, heading.centre().y},
            {.size = 21, .color = ui::palette::text, .align = gfx::Align::left, .max_width = heading.width});
        if (const auto look = preview_of(id)) draw_ladder(page.canvas, box, *look);
    }

    static void draw_ladder(const gfx::Canvas& canvas, Box box, const Theme& look) {
        const ui::Grid cells{.box = box, .columns = level_slots, .spacing = 3};
        for (int picture = 1; picture <= picture_count; ++picture) {
            draw_picture(canvas, cells[static_cast<std::size_t>(picture - 1)].grown(-1), look, picture);
        }
    }

    /// Nothing until it has been decoded, which starts when its record is first seen or has changed.
    std::optional<Theme> preview_of(const std::string& id) {
        const ThemeRecord* record = themes_.store().find(id);
        if (record == nullptr) return look_of(themes_.open(id));
        Preview& preview = (*previews_)[id];
        if (preview.record != *record) {
            preview.record = *record;
            themes_.loader().load_thumbnails(
                *record, [previews = previews_, record = *record](const OwnTheme& theme) {
                    if (Preview& wanted = previews->at(record.id); wanted.record == record)
                        wanted.look = look_of(theme);
                });
        }
        return preview.look;
    }

    void edit(std::string_view base) {
        navigation_.close();
        open_editor_(base);
    }

    struct Preview {
        ThemeRecord record;
        std::optional<Theme> look;
    };
    using Previews = std::map<std::string, Preview>;

    const lang::Language& language_;
    game::Navigation& navigation_;
    Themes& themes_;
    std::string chosen_;
    OpenEditor open_editor_;
    std::vector<std::string> ids_ = themes_.ids();  ///< As last drawn.
    ui::PagedGrid grid_{
        {.id_of = [this](std::size_t index, std::size_t /*place*/) { return card_target(ids_[index]); },
         .move_focus = [this](std::string_view id) { navigation_.move_focus(id); }}};
    std::shared_ptr<Previews> previews_ = std::make_shared<Previews>();
};

}  // namespace

void open_theme_chooser(const lang::Language& language, game::Navigation& navigation, Themes& themes,
                        std::string chosen, OpenEditor open_editor) {
    navigation.open(std::make_unique<ThemeChooser>(language, navigation, themes, std::move(chosen),
                                                   std::move(open_editor)));
}

}  // namespace arcade::fruit
