#include "arcade/ui/header.hpp"
#include "arcade/ui/layout.hpp"
#include "arcade/ui/surfaces.hpp"
#include "arcade/ui/widgets.hpp"
#include "shell/parts/decor.hpp"
#include "shell/screens/screens.hpp"
#include "shell/stage/stage.hpp"

namespace arcade::shell {
namespace {

/// Each in its own words, so that a player who cannot read the present one can find theirs.
constexpr std::array<ui::Choice, lang::codes.size()> language_choices{
    {{"en", "English"}, {"zh-Hans", "简体中文"}, {"zh-Hant", "繁體中文"}}};

class SettingsScreen final : public Screen {
public:
    explicit SettingsScreen(Context& context) : Screen(context, "music") {}

    std::string_view name() const override { return "settings"; }

    void compose(ui::Page page, float /*blend*/) override {
        context_.run ? draw_behind_dialog(page, context_, context_.run->selection().game())
                     : draw_night(page);
        ease_in(page);
        Box room = ui::dialog(page, {600, 490});
        ui::header(page, ui::cut_top(room, ui::header_height, 14), phrase("settings.title"),
                   [this] { back(); });

        Settings& settings = context_.settings;
        const ui::Grid rows{.box = room, .rows = 7, .spacing = 10};
        volume_row(page, rows[0], "music", "music", settings.music_volume);
        volume_row(page, rows[1], "effects", "sound", settings.effects_volume);
        ui::choices(page, labelled(page, rows[2], "language", "language", label_share), "language",
                    language_choices, context_.language.code(), [this](std::string_view code) {
                        context_.language = lang::Language(code);
                        context_.settings.language.set(std::string(code));
                    });
        switch_row(page, rows[3], "fullscreen", "fullscreen", settings.fullscreen);
        switch_row(page, rows[4], "reduce-motion", "motion", settings.reduce_motion);
        switch_row(page, rows[5], "on-screen-buttons", "buttons", settings.on_screen_buttons);
        const ui::Grid links{rows[6], 2, 1, 14};
        ui::button(page, links[0], {"controls", "gamepad", phrase("controls.title")},
                   [this] { open_controls(context_); });
        ui::button(page, links[1], {"credits", "info", phrase("credits.title")},
                   [this] { open_credits(context_); });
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
                   [&volume](int level) { volume.set(level); });
    }

    void switch_row(const ui::Page& page, Box row, std::string_view id, std::string_view icon,
                    Setting<bool>& setting) const {
        std::ignore = labelled(page, row, id, icon, 0.8F);
        ui::toggle(page, row, id, setting.get(), [&setting](bool on) { setting.set(on); });
    }
};

}  // namespace

void open_settings(Context& context) {
    context.screens.push(std::make_unique<SettingsScreen>(context));
}

}  // namespace arcade::shell
