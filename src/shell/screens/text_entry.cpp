#include <format>

#include <utf8.h>

#include "arcade/ui/header.hpp"
#include "arcade/ui/surfaces.hpp"
#include "arcade/ui/widgets.hpp"
#include "shell/parts/decor.hpp"
#include "shell/parts/text_field.hpp"
#include "shell/replays/challenge.hpp"
#include "shell/screens/screens.hpp"

namespace arcade::shell {
namespace {

constexpr std::string_view on_screen_keys = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
constexpr std::string_view small_keys = "abcdefghijklmnopqrstuvwxyz0123456789";

class TextEntryScreen final : public Screen {
public:
    TextEntryScreen(ScreenBasics basics, request::Text request, DialogBackground background,
                    Feedback& feedback)
        : Screen(basics, background.prompts.device() == Device::pad ? "key-A" : "done"),
          request_(std::move(request)),
          background_(background),
          feedback_(feedback),
          field_(request_.initial, request_.most_characters) {
        if (!request_.typed.text.empty()) TextEntryScreen::type(request_.typed);
    }

    std::string_view name() const override { return request_.screen_name; }

    void compose(ui::Page page, float /*blend*/) override {
        request_.game != nullptr ? background_.draw(page, *request_.game) : draw_night(page);
        ease_in(page);

        Box room = ui::dialog(page, {520, 416});
        ui::header(page, ui::cut_top(room, ui::header_height), phrase(request_.title), [this] { back(); });
        field_box_ = ui::cut_top(room, 66, 14);
        draw_field(page);

        Box last_row = ui::cut_bottom(room, 54, 12);
        const ui::Grid keys{room, 9, 4, 5};
        for (std::size_t index = 0; index < on_screen_keys.size(); ++index) {
            const std::string capital(on_screen_keys.substr(index, 1));
            const std::string letter((small_letters_ ? small_keys : on_screen_keys).substr(index, 1));
            ui::button(page, keys[index], {.id = "key-" + capital, .label = letter},
                       [this, letter] { field_.type(letter); });
        }
        ui::button(page, ui::cut_left(last_row, 60), {"shift", "shift"},
                   [this] { small_letters_ = !small_letters_; });
        ui::button(page, ui::cut_left(last_row, 110), {.id = "key-space", .label = phrase("name.space")},
                   [this] { field_.type(" "); });
        ui::button(page, ui::cut_left(last_row, 70), {"erase", "backspace"}, [this] { field_.erase(); });
        ui::button(page, last_row, {"done", "check", phrase("name.done"), true}, [this] { answer(); });
    }

    void wish(Wishes& wishes) const override {
        wishes.music_paused = true;
        wishes.text_field = field_box_;
    }

    bool takes_press(const Press& press) override {
        // While an input method has a draft, every key is its own.
        if (press.types || (is_composing_ && device_of(press.control) == Device::keyboard)) return true;
        if (press.command == ScreenCommand::erase) {
            field_.erase();
            feedback_.play("ui/type");
        } else if (press.command == ScreenCommand::start) {
            answer();
            return true;
        }
        return false;
    }

    void type(const TextEvent& event) override {
        is_composing_ = event.composing && !event.text.empty();
        draft_ = event.composing ? legible(event.text) : "";
        if (!event.composing) field_.type(legible(std::string(without_link(event.text))));
        focus_.set("done");
        feedback_.play("ui/type");
    }

    void interrupt() override {
        draft_.clear();
        is_composing_ = false;
    }

private:
    /// Leaves out what would show as a box, and says why.
    std::string legible(const std::string& text) const {
        std::u32string characters = utf8::utf8to32(utf8::replace_invalid(text));
        const auto is_missing = [&](char32_t character) {
            return character >= U'¡' && !background_.prompts.machine.has_glyph(character);
        };
        if (std::erase_if(characters, is_missing) > 0) feedback_.notify("notice.no-letters");
        return utf8::utf32to8(characters);
    }

    void draw_field(const ui::Page& page) const {
        constexpr float size = 36;
        ui::well(page, field_box_);
        page.canvas.text(std::format("{}/{}", field_.length(), request_.most_characters),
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

    void answer() {
        field_.type(draft_);
        back();
        ask(request::Agreed{[answered = request_.answered, text = field_.trimmed()] { answered(text); }});
    }

    request::Text request_;
    DialogBackground background_;
    Feedback& feedback_;
    TextField field_;
    std::string draft_;
    Box field_box_;
    bool is_composing_ = false;
    bool small_letters_ = false;
};

}  // namespace

ScreenPointer make_text_entry(ScreenBasics basics, request::Text text, DialogBackground background,
                              Feedback& feedback) {
    return std::make_unique<TextEntryScreen>(basics, std::move(text), background, feedback);
}

request::Text code_entry(Requests& requests, const TextEvent& typed) {
    constexpr std::size_t longest_code = 64;
    const auto start = [&requests](const std::string& code) {
        if (!code.empty()) requests.emplace_back(request::StartChallenge{code});
    };
    return {nullptr, "code", "code.title", {}, longest_code, start, typed};
}

}  // namespace arcade::shell
