#include "arcade/ui/header.hpp"
#include "arcade/ui/layout.hpp"
#include "arcade/ui/surfaces.hpp"
#include "arcade/ui/widgets.hpp"
#include "shell/parts/decor.hpp"
#include "shell/screens/screens.hpp"

namespace arcade::shell {
namespace {

/// Each in its own words, so that a player who cannot read the present one can find theirs.
constexpr std::array<ui::Choice, lang::codes.size()> language_choices{
    {{"en", "English"}, {"zh-Hans", "简体中文"}, {"zh-Hant", "繁體中文"}}};

class SettingsScreen final : public Screen {
public:
    SettingsScreen(ScreenBasics basics, Settings& settings, lang::Language& language,
                   DialogBackground background)
        : Screen(basics, "music"), settings_(settings), language_in_use_(language), background_(background) {}

    std::string_view name() const override { return "settings"; }

    void compose(ui::Page page, float /*blend*/) override {
        background_.run != nullptr ? background_.draw(page, background_.run->selection().game())
                                   : draw_night(page);
        ease_in(page);
        Box room = ui::dialog(page, {600, 490});
        ui::header(page, ui::cut_top(room, ui::header_height, 14), phrase("settings.title"),
                   [this] { back(); });

        const ui::Grid rows{.box = room, .rows = 7, .spacing = 10};
        volume_row(page, rows[0], "music", "music", settings_.music_volume);
        volume_row(page, rows[1], "effects", "sound", settings_.effects_volume);
        ui::choices(page, labelled(page, rows[2], "language", "language", label_share), "language",
                    language_choices, language_.code(), [this](std::string_view code) {
                        language_in_use_ = lang::Language(code);
                        settings_.language.set(std::string(code));
                    });
        switch_row(page, rows[3], "fullscreen", "fullscreen", settings_.fullscreen);
        switch_row(page, rows[4], "reduce-motion", "motion", settings_.reduce_motion);
        switch_row(page, rows[5], "on-screen-buttons", "buttons", settings_.on_screen_buttons);
        const ui::Grid links{rows[6], 2, 1, 14};
        ui::button(page, links[0], {"controls", "gamepad", phrase("controls.title")},
                   [this] { ask(request::Controls{}); });
        ui::button(page, links[1], {"credits", "info", phrase("credits.title")},
                   [this] { ask(request::Credits{}); });
    }

private:
    static constexpr float label_share = 0.33F;

    /// Writes a row's icon and label in `share` of its width, and returns the rest.
    Box labelled(const ui::Page& page, Box row, std::string_view id, std::string_view icon,
                 float share) const {
        Box label = ui::cut_left(row, row.width * share, 4);
        ui::icon(page.canvas, icon, ui::cut_left(label, 40, 2).centre(), 26, page.accent);
        ui::line(page.canvas, label, phrase(dotted("settings", id)),
                 {.size = 20, .color = ui::palette::text, .align = gfx::Align::left});
        return row;
    }

    void volume_row(const ui::Page& page, Box row, std::string_view id, std::string_view icon,
                    Setting<int>& volume) const {
        ui::slider(page, labelled(page, row, id, icon, label_share), id, volume.get(), Settings::loudest,
                   [&volume](int level) {
                       if (level != volume.get()) volume.set(level);
                   });
    }

    void switch_row(const ui::Page& page, Box row, std::string_view id, std::string_view icon,
                    Setting<bool>& setting) const {
        std::ignore = labelled(page, row, id, icon, 0.8F);
        ui::toggle(page, row, id, setting.get(), [&setting](bool on) { setting.set(on); });
    }

    Settings& settings_;
    lang::Language& language_in_use_;
    DialogBackground background_;
};

}  // namespace

ScreenPointer make_settings(ScreenBasics basics, Settings& settings, lang::Language& language,
                            DialogBackground background) {
    return std::make_unique<SettingsScreen>(basics, settings, language, background);
}

}  // namespace arcade::shell
