#include "games/fruit/screens/editor.hpp"

#include <utility>

#include <nlohmann/json.hpp>

#include "arcade/ui/header.hpp"
#include "arcade/ui/layout.hpp"
#include "arcade/ui/paragraph.hpp"
#include "arcade/ui/surfaces.hpp"
#include "games/fruit/screens/browser.hpp"
#include "games/fruit/screens/cropper.hpp"
#include "games/fruit/screens/widgets.hpp"
#include "games/fruit/view/level_portraits.hpp"

namespace arcade::fruit {
namespace {

std::string slot_target(std::size_t slot) {
    return slot == background_slot ? "slot-background" : "slot-" + std::to_string(slot + 1);
}

/// Beside the large picture in a wide room, and under it in a tall one.
ui::Grid cut_slots(Box& room) {
    constexpr float spacing = 7;
    if (room.height > room.width)
        return {ui::cut_bottom(room, std::min(room.width * 0.7F, room.height * 0.42F)), 4, 3, spacing};
    return {ui::cut_right(room, std::min(room.height * 0.8F, room.width * 0.47F)), 3, 4, spacing};
}

class ThemeEditor final : public game::OwnScreen {
public:
    ThemeEditor(const game::Services& services, Themes& themes, EditorMemory& memory, std::string_view base,
                Opening opening)
        : services_(services),
          themes_(themes),
          memory_(memory),
          draft_(std::make_shared<Draft>(themes, services.language, services.dialogs, services.jobs,
                                         services.files.pictures(), base)),
          opening_(opening) {
        memory.draft_on_show = std::shared_ptr<Draft>(on_show_, draft_.get());
    }

    std::string_view name() const override { return "theme-editor"; }
    std::string first_focus() const override { return opening_ == Opening::by_drop ? "finish" : "browse"; }
    bool is_moving() const override { return cropper_.is_settling() || has_come_to_nothing(); }
    void point(const PointerEvent& event) override { cropper_.point(event); }

    /// A pad's right shoulder scrolls down, and is on the side of the button that zooms in.
    void scroll(int steps) override {
        cropper_.zoom(services_.dialogs.device() == Device::pad ? -steps : steps);
    }

    void describe(nlohmann::json& detail) const override {
        detail = {{"name", draft_->theme().name},
                  {"selected", draft_->selected() + 1},
                  {"loading", draft_->progress().has_value()}};
        for (const auto& picture : draft_->theme().slots) {
            detail["slots"].push_back(!picture ? nlohmann::json()
                                               : nlohmann::json{{"x", picture->crop.centre.x},
                                                                {"y", picture->crop.centre.y},
                                                                {"zoom", picture->crop.zoom}});
        }
    }

    void tick() override {
        cropper_.tick();
        if (has_come_to_nothing()) close();
    }

    bool takes_direction(Vec2 toward, std::string_view /*focus*/) override {
        if (cropper_.is_held_by_keys()) cropper_.nudge(toward);
        return cropper_.is_held_by_keys();
    }

    bool takes_back() override {
        if (!cropper_.let_go() && !std::exchange(is_swapping_, false)) close();
        return true;
    }

    void compose(const ui::Page& page) override {
        Box room = ui::dialog(page, {940, page.bounds.height > page.bounds.width ? 900.F : 620.F});
        Box heading = ui::cut_top(room, ui::header_height);
        ui::header(page, heading, draft_->theme().name, [this] { close(); });
        ui::dimmable_button(page, ui::cut_right(heading, tool_width), {"delete", "bin"}, draft_->is_saved(),
                            [this] { ask_to_delete(); });
        const Box theme_tools = ui::cut_bottom(room, tool_row_height);
        const ui::Grid slots = cut_slots(room);
        const Box picture_tools = ui::cut_bottom(room, 48);

        const Theme look = themes_.look_of(draft_->theme());
        for (std::size_t slot = 0; slot < slot_count; ++slot) draw_slot(page, slots[slot], look, slot);
        draw_selected(page, room, look);
        draw_picture_tools(page, picture_tools);
        draw_theme_tools(page, theme_tools);
    }

private:
    [[nodiscard]] bool has_come_to_nothing() const {
        return opening_ == Opening::by_drop && on_show_ && !draft_->is_saved() && !draft_->progress();
    }

    /// The modes of nine levels leave out two pictures. The mapping is its own inverse.
    [[nodiscard]] bool is_selected_skipped() const {
        const std::size_t slot = draft_->selected();
        return slot != background_slot &&
               picture_of(memory_.ladder, static_cast<int>(slot) + 1) > memory_.ladder.levels;
    }

    void draw_slot(const ui::Page& page, Box box, const Theme& look, std::size_t slot) {
        const bool is_selected = slot == draft_->selected();
        tile(page, box, slot_target(slot), is_selected, [this, slot] {
            const bool swaps = std::exchange(is_swapping_, false) && slot != background_slot;
            swaps ? draft_->swap_selected_with(slot) : draft_->select(slot);
        });
        if (slot == background_slot) return draw_background_slot(page.canvas, box.grown(-6), look);
        // The player's own pictures stand out from the built-in ones that fill in for them.
        draw_picture(page.canvas.faded(look.photos[slot] ? 1 : 0.45F), box.grown(-box.height / 9), look,
                     static_cast<int>(slot) + 1);
        number_badge(page.canvas, box.corner() + Vec2{16, 16}, slot + 1,
                     is_selected ? page.accent : blended(page.panel, gfx::black, 0.6F),
                     is_selected ? ui::palette::ink : ui::palette::text);
        if (is_swapping_ && !is_selected)
            ui::icon(page.canvas, "swap", {box.right() - 14, box.y + 15}, 18, page.accent);
    }

    void draw_background_slot(const gfx::Canvas& canvas, Box box, const Theme& look) const {
        ui::caption(canvas, ui::cut_bottom(box, 18, 2), {}, services_.language("themes.background"), 16,
                    ui::palette::text);
        if (look.background) return canvas.photo(*look.background, box, 7);
        ui::icon(canvas, "picture", box.centre(), box.height * 0.7F,
                 ui::palette::quiet_text.with_alpha(0.45F));
    }

    void draw_selected(const ui::Page& page, Box box, const Theme& look) {
        ui::well(page, box);
        if (const auto progress = draft_->progress()) {
            Box middle = ui::centred({std::min(box.width - 40, 340.F), 60}, box);
            ui::meter(page.canvas, ui::cut_bottom(middle, 18), *progress, page.accent);
            return ui::caption(page.canvas, middle, {}, services_.language("themes.loading"), 22,
                               ui::palette::text);
        }
        const ui::Paragraph hint(page.canvas, services_.language(hint_key()), box.width < 300 ? 14 : 17,
                                 box.width - 20);
        const Box foot = ui::cut_bottom(box, hint.height() + 12, 0);
        hint.draw(page.canvas, foot.centre() - Vec2{0, 3},
                  is_swapping_ ? page.accent : ui::palette::quiet_text);
        if (const auto& picture = draft_->selected_picture()) return cropper_.draw(page, box, *picture);

        const Box middle = ui::fitted({1, 1}, box.grown(box.size() * -0.18F));
        if (draft_->selected() == background_slot) {
            ui::icon(page.canvas, "picture", middle.centre(), middle.width,
                     ui::palette::quiet_text.with_alpha(0.45F));
        } else {
            draw_picture(page.canvas, middle, look, static_cast<int>(draft_->selected()) + 1);
        }
        page.targets.push_back(
            {.id = "stage", .box = box, .press = [this] { browse(); }, .reach = ui::Target::Reach::pointer});
    }

    [[nodiscard]] std::string_view hint_key() const {
        const Device device = services_.dialogs.device();
        if (is_swapping_) return "themes.hint.swap";
        if (is_selected_skipped() && !cropper_.is_held_by_keys()) return "themes.hint.skipped";
        if (!draft_->selected_picture())
            return device == Device::touch || device == Device::pad ? "themes.hint.pick" : "themes.hint.drop";
        if (cropper_.is_held_by_keys()) return "themes.hint.steer";
        return device == Device::mouse || device == Device::touch ? "themes.hint.drag"
                                                                  : "themes.hint.take-hold";
    }

    void draw_picture_tools(const ui::Page& page, Box box) {
        const ui::Grid cells{.box = box, .columns = 4, .spacing = 7};
        const auto label = [&](std::string_view key) {
            return cells[0].width > 105 ? std::string_view(services_.language(key)) : "";
        };
        const auto& picture = draft_->selected_picture();
        ui::dimmable_button(page, cells[0], {"zoom-out", "zoom-out"}, picture && picture->crop.zoom > 1,
                            [this] { cropper_.zoom(-1); });
        ui::dimmable_button(page, cells[1], {"zoom-in", "zoom-in"},
                            picture && picture->crop.zoom < Crop::most_zoom, [this] { cropper_.zoom(1); });
        ui::dimmable_button(page, cells[2], {"swap", "swap", label("themes.swap"), is_swapping_},
                            picture && draft_->selected() != background_slot, [this] {
                                is_swapping_ = !is_swapping_;
                                if (is_swapping_)
                                    services_.navigation.move_focus(slot_target(draft_->selected()));
                            });
        ui::dimmable_button(page, cells[3], {"clear", "cross", label("themes.clear")}, picture.has_value(),
                            [this] {
                                is_swapping_ = false;
                                draft_->clear_selected();
                            });
    }

    void draw_theme_tools(const ui::Page& page, Box box) {
        const ui::Grid cells{.box = box, .columns = 4, .spacing = 7};
        const bool is_saved = draft_->is_saved();
        ui::button(page, cells[0], {"browse", "folder", services_.language("themes.browse"), !is_saved},
                   [this] { browse(); });
        ui::dimmable_button(page, cells[1], {"undo", "undo", services_.language("themes.undo")},
                            draft_->can_undo(), [this] {
                                is_swapping_ = false;
                                draft_->undo();
                            });
        ui::button(page, cells[2], {"rename", "pencil", services_.language("themes.rename")}, [this] {
            services_.dialogs.ask_text("themes.ask-name", draft_->theme().name, most_name_characters,
                                       [draft = draft_](const std::string& name) { draft->rename(name); });
        });
        // A run that is waiting behind this screen has taken on the pictures already.
        const bool plays = !themes_.is_run_on_show();
        ui::dimmable_button(page, cells[3],
                            {"finish", plays ? "play" : "check",
                             services_.language(plays ? "themes.play" : "themes.done"), is_saved},
                            is_saved && !draft_->progress(), [this, plays] { plays ? play() : close(); });
    }

    /// The editor stays open, for the shell may ask first and the player may say no.
    void play() {
        draft_->catch_up();
        if (draft_->is_saved()) services_.navigation.start_run({}, {{"theme", draft_->theme().id}});
    }

    void browse() {
        is_swapping_ = false;
        draft_->select(draft_->selected());
        open_browser(services_, memory_.last_folder, draft_->selected() == background_slot ? 1 : level_slots,
                     [draft = draft_](PathList paths) { draft->add(std::move(paths)); });
    }

    void ask_to_delete() {
        services_.dialogs.confirm("themes.ask-delete", draft_->theme().name, [this, id = draft_->theme().id] {
            if (draft_->theme().id != id) return;  // Another theme has begun meanwhile.
            draft_->discard();
            close();
        });
    }

    void close() {
        draft_->settle();
        on_show_.reset();
        services_.navigation.close();
    }

    game::Services services_;
    Themes& themes_;
    EditorMemory& memory_;
    std::shared_ptr<Draft> draft_;
    /// Jobs keep the draft itself alive, so this is what tells the lobby that it is still on show.
    std::shared_ptr<bool> on_show_ = std::make_shared<bool>();
    Opening opening_;
    Cropper cropper_{*draft_};
    bool is_swapping_ = false;
};

}  // namespace

void open_editor(const game::Services& services, Themes& themes, EditorMemory& memory, std::string_view base,
                 Opening opening) {
    services.navigation.open(std::make_unique<ThemeEditor>(services, themes, memory, base, opening));
}

}  // namespace arcade::fruit
