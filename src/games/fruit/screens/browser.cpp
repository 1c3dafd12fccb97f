#include "games/fruit/screens/browser.hpp"

#include <nlohmann/json.hpp>

#include "arcade/ui/header.hpp"
#include "arcade/ui/layout.hpp"
#include "arcade/ui/surfaces.hpp"
#include "games/fruit/lobby/import.hpp"
#include "games/fruit/screens/folder_view.hpp"
#include "games/fruit/screens/widgets.hpp"

namespace arcade::fruit {
namespace {

/// Tiles are named by their place on the page, so that the focus stays put as pages turn.
std::string tile_target(std::size_t place) {
    return "tile-" + std::to_string(place + 1);
}

ui::Grid tile_grid(Box room) {
    const float side = room.width < 600 ? 104 : 140;
    return {room, static_cast<std::size_t>(room.width / side), static_cast<std::size_t>(room.height / side),
            7};
}

/// Leaves out as much of the middle as it must: characters differ too much in width to go by their count.
std::string name_within(const gfx::Canvas& canvas, const std::filesystem::path& path, float width) {
    constexpr float legible_size = 13;
    for (std::size_t most = 24;; most -= 2) {
        std::string name = name_of(path, most);
        if (most == 4 || canvas.text_width(name, legible_size) <= width) return name;
    }
}

class PictureBrowser final : public game::OwnScreen {
public:
    PictureBrowser(const game::Services& services, std::filesystem::path& last_folder, std::size_t most,
                   std::function<void(PathList)> picked)
        : services_(services), last_folder_(last_folder), most_(most), picked_(std::move(picked)) {
        enter(is_folder(last_folder) ? last_folder : services.files.pictures().pictures_folder());
    }

    std::string_view name() const override { return "picture-browser"; }
    std::string first_focus() const override { return tile_target(0); }
    void scroll(int steps) override { grid_.scroll(steps); }

    void describe(nlohmann::json& detail) const override {
        detail = {{"folder", name_of(view_->folder())},
                  {"listed", view_->is_listed()},
                  {"entries", view_->size()},
                  {"picked", picks_.size()}};
        auto& shown = detail["shown"] = nlohmann::json::array();
        for (std::size_t entry = grid_.first(); entry < std::min(grid_.end(), view_->size()); ++entry) {
            shown.push_back({{"name", name_of(view_->path(entry))},
                             {"thumbnail", std::holds_alternative<gfx::Photo>(view_->thumbnail(entry))}});
        }
    }

    /// The lobby hands the files to the editor behind.
    bool takes_drop(game::Paths /*paths*/) override {
        services_.navigation.close();
        return false;
    }

    void compose(const ui::Page& page) override {
        Box room = ui::dialog(page, {1040, page.bounds.height > page.bounds.width ? 900.F : 620.F});
        Box heading = ui::cut_top(room, ui::header_height);
        const std::filesystem::path& folder = view_->folder();
        ui::header(page, heading, name_of(folder, 28), [this] { services_.navigation.close(); });
        ui::dimmable_button(page, ui::cut_right(heading, tool_width), {"folder-up", "folder-up"},
                            folder.has_relative_path(), [this] { enter(view_->folder().parent_path()); });
        Box tools = ui::cut_bottom(room, tool_row_height);
        draw_entries(page, room);
        grid_.page_bar(page, tools);
        if (most_ > 1) draw_use_button(page, ui::cut_right(tools, std::min(tools.width, 320.F)));
    }

private:
    void enter(const std::filesystem::path& folder) {
        last_folder_ = folder;
        grid_.show(0);
        view_ = FolderView::open(services_.jobs, services_.files.pictures(), folder);
    }

    void draw_entries(const ui::Page& page, Box room) {
        const auto& cells = grid_.lay_out(page, tile_grid(room), view_->size());
        view_->look_at(grid_.first(), grid_.end());
        for (const ui::PagedGrid::Cell& cell : cells) draw_entry(page, cell);
        if (view_->size() > 0) return;
        ui::well(page, room);
        ui::icon(page.canvas, "folder", room.centre() - Vec2{0, 34}, 84,
                 ui::palette::quiet_text.with_alpha(0.45F));
        ui::caption(page.canvas, room.grown(-12).moved({0, 36}), {}, services_.language(why_empty()), 20,
                    ui::palette::quiet_text);
    }

    [[nodiscard]] std::string_view why_empty() const {
        if (!view_->is_listed()) return "themes.loading";
        return view_->is_shut() ? "themes.shut-folder" : "themes.empty-folder";
    }

    void draw_entry(const ui::Page& page, const ui::PagedGrid::Cell& cell) {
        const std::size_t entry = cell.index;
        const auto pick = std::ranges::find(picks_, view_->path(entry));
        tile(page, cell.box, cell.id, pick != picks_.end(), [this, entry] { press_entry(entry); });
        Box box = cell.box.grown(-6);
        const bool is_folder_entry = entry < view_->folder_count();
        const Box label = ui::cut_bottom(box, 18, 3);
        ui::caption(page.canvas, label, {},
                    name_within(page.canvas, is_folder_entry ? view_->path(entry) : view_->path(entry).stem(),
                                label.width),
                    15, ui::palette::text);

        const FolderView::Thumbnail thumbnail = view_->thumbnail(entry);
        if (is_folder_entry) {
            ui::icon(page.canvas, "folder", box.centre(), box.height * 0.8F, page.accent);
        } else if (const auto* photo = std::get_if<gfx::Photo>(&thumbnail)) {
            page.canvas.photo(*photo, box, 8);
        } else {
            const bool is_refused = std::holds_alternative<gfx::PictureFault>(thumbnail);
            ui::icon(page.canvas, is_refused ? "warning" : "picture", box.centre(), box.height / 2,
                     ui::palette::quiet_text.with_alpha(is_refused ? 0.8F : 0.25F));
        }
        if (pick == picks_.end()) return;
        number_badge(page.canvas, box.corner() + Vec2{15, 15},
                     static_cast<std::size_t>(pick - picks_.begin()) + 1, page.accent, ui::palette::ink);
    }

    void draw_use_button(const ui::Page& page, Box box) {
        const std::string label =
            picks_.empty() ? services_.language("themes.use-folder")
                           : services_.language("themes.use-picked", std::to_string(picks_.size()));
        const bool is_usable = !picks_.empty() || view_->size() > view_->folder_count();
        ui::dimmable_button(page, box, {"use", "check", label, true}, is_usable,
                            [this] { hand_over(picks_.empty() ? PathList{view_->folder()} : picks_); });
    }

    void press_entry(std::size_t entry) {
        if (entry >= view_->size()) return;  // A second press, on a folder that the first has left.
        const std::filesystem::path path = view_->path(entry);
        const FolderView::Thumbnail thumbnail = view_->thumbnail(entry);
        if (entry < view_->folder_count()) {
            enter(path);
            services_.navigation.move_focus(tile_target(0));
        } else if (const auto* fault = std::get_if<gfx::PictureFault>(&thumbnail)) {
            services_.dialogs.notify(phrase_for(*fault), name_of(path));
        } else if (most_ == 1) {
            hand_over({path});
        } else if (std::erase(picks_, path) == 0) {
            picks_.size() < most_ ? picks_.push_back(path) : services_.dialogs.notify("themes.enough-picked");
        }
    }

    void hand_over(PathList paths) {
        services_.navigation.close();
        picked_(std::move(paths));
    }

    game::Services services_;
    std::filesystem::path& last_folder_;
    std::size_t most_;
    std::function<void(PathList)> picked_;
    std::shared_ptr<FolderView> view_;
    ui::PagedGrid grid_{{.id_of = [](std::size_t /*index*/, std::size_t place) { return tile_target(place); },
                         .move_focus = [this](std::string_view id) { services_.navigation.move_focus(id); }}};
    PathList picks_;  ///< In the order picked, from any folders.
};

}  // namespace

void open_browser(const game::Services& services, std::filesystem::path& last_folder, std::size_t most,
                  std::function<void(PathList)> picked) {
    // An iPad converts its photos to one of the kinds that are asked for.
    if (services.files.has_picker())
        return services.files.open_picker("image/jpeg,image/png,image/webp,image/gif,image/bmp");
    services.navigation.open(
        std::make_unique<PictureBrowser>(services, last_folder, most, std::move(picked)));
}

}  // namespace arcade::fruit
