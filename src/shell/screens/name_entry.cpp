#include <fmt/core.h>

#include "arcade/ui/surfaces.hpp"
#include "arcade/ui/widgets.hpp"
#include "shell/parts/decor.hpp"
#include "shell/parts/name_field.hpp"
#include "shell/screens/screens.hpp"
#include "shell/stage/stage.hpp"

namespace arcade::shell {
namespace {

constexpr std::string_view on_screen_keys = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

class NameScreen final : public Screen {
public:
    NameScreen(Context& context, const TextEvent& typed)
        : Screen(context, context.controls.last_device() == Device::pad ? "key-A" : "done"),
          field_(context.settings.player_name.get()) {
        if (!typed.text.empty()) NameScreen::type(typed);
    }

    std::string_view name() const override { return "name"; }

    void compose(ui::Page page, float /*blend*/) override {
        Stage(context_, page.bounds, 1).draw_veiled(page, 1);
        use_theme(page, context_.run->selection().game().theme);
        ease_in(page);

        Box room = ui::dialog(page, {520, 416});
        draw_header(page, ui::cut_top(room, header_height), phrase("name.title"), [this] { back(); });
        field_box_ = ui::cut_top(room, 66, 14);
        draw_field(page);

        Box last_row = ui::cut_bottom(room, 54, 12);
        const ui::Grid keys{room, 9, 4, 5};
        for (std::size_t index = 0; index < on_screen_keys.size(); ++index) {
            const std::string letter(on_screen_keys.substr(index, 1));
            ui::button(page, keys[index], {.id = "key-" + letter, .label = letter},
                       [this, letter] { field_.type(letter); });
        }
        ui::button(page, ui::cut_left(last_row, 130), {.id = "key-space", .label = phrase("name.space")},
                   [this] { field_.type(" "); });
        ui::button(page, ui::cut_left(last_row, 90), {"erase", "backspace"}, [this] { field_.erase(); });
        ui::button(page, last_row, {"done", "check", phrase("name.done"), true}, [this] { keep_name(); });
    }

    void wish(Wishes& wishes) const override {
        wishes.music_paused = true;
        wishes.text_field = field_box_;
    }

    bool takes_press(const Press& press) override {
        // While an input method has a draft, every key is its own.
        if (press.types || !draft_.empty()) return true;
        if (press.meaning.command == Command::erase) {
            field_.erase();
            context_.play("ui/type");
        } else if (press.meaning.command == Command::start) {
            keep_name();
            return true;
        }
        return false;
    }

    void type(const TextEvent& event) override {
        draft_ = event.composing ? event.text : "";
        if (!event.composing) field_.type(event.text);
        focus_.set("done");
        context_.play("ui/type");
    }

    void interrupt() override { draft_.clear(); }

private:
    void draw_field(const ui::Page& page) const {
        constexpr float size = 36;
        ui::well(page, field_box_);
        page.canvas.text(fmt::format("{}/{}", field_.length(), NameField::most_characters),
                         {field_box_.right() - 12, field_box_.centre().y},
                         {.size = 15, .color = ui::palette::quiet_text, .align = gfx::Align::right});

        const Box room = field_box_.grown({-50, -10});
        const bool is_selected = field_.is_selected() && draft_.empty();
        const std::string words = field_.is_selected() && !is_selected ? draft_ : field_.text() + draft_;
        const Box span = ui::centred({page.canvas.text_width(words, size), room.height}, room);
        if (is_selected) {
            page.canvas.shape(span.grown({6, 0}), {.fill = page.accent, .radius = 7});
        } else {
            page.canvas.fill({span.right() + 2, span.y + 3, 3, span.height - 6}, page.accent);
        }
        if (!draft_.empty()) {
            const float width = std::min(page.canvas.text_width(draft_, size), span.width);
            page.canvas.fill({span.right() - width, span.bottom(), width, 2}, page.accent);
        }
        ui::caption(page.canvas, room, {}, words, size, is_selected ? ui::palette::ink : ui::palette::text);
    }

    void keep_name() {
        context_.settings.player_name.set(field_.name());
        if (const auto entry = context_.run->entry()) context_.store.rename(*entry, field_.name());
        back();
    }

    NameField field_;
    std::string draft_;
    Box field_box_;
};

}  // namespace

void open_name_entry(Context& context, const TextEvent& typed) {
    context.screens.push(std::make_unique<NameScreen>(context, typed));
}

}  // namespace arcade::shell
