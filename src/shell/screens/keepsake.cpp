#include <nlohmann/json.hpp>

#include "arcade/gfx/photo.hpp"
#include "arcade/ui/header.hpp"
#include "arcade/ui/paragraph.hpp"
#include "arcade/ui/surfaces.hpp"
#include "shell/hud/readouts.hpp"
#include "shell/parts/decor.hpp"
#include "shell/parts/text_field.hpp"
#include "shell/screens/screens.hpp"

namespace arcade::shell {
namespace {

/// Those whose phrases still exist. The text has been on a disk, and may hold anything.
std::vector<game::Figure> figures_in(const std::string& text, const lang::Language& language) {
    constexpr std::size_t longest_text = 4096;
    constexpr std::size_t longest_value = 24;
    std::vector<game::Figure> figures;
    const auto stored = nlohmann::json::parse(text.substr(0, longest_text), nullptr, false);
    if (!stored.is_array()) return figures;
    for (const nlohmann::json& pair : stored) {
        if (figures.size() == 3 || !pair.is_array() || pair.size() != 2 || !pair[0].is_string() ||
            !pair[1].is_string())
            break;
        const auto phrase = language.phrases().find(pair[0].get<std::string>());
        if (phrase != language.phrases().end())
            figures.push_back({phrase->first, TextField(pair[1].get<std::string>(), longest_value).text()});
    }
    return figures;
}

std::optional<gfx::Photo> photo_in(const std::string& bytes, const gfx::PictureCodec& codec) {
    try {
        return gfx::Photo(codec.decode(bytes, {640, 640}));
    } catch (const gfx::PictureError&) {
        return std::nullopt;
    }
}

/// Takes the viewer's place for a run that these rules cannot play.
class KeepsakeScreen final : public Screen {
public:
    KeepsakeScreen(ScreenBasics basics, std::shared_ptr<Watchable> run, const gfx::PictureCodec& codec)
        : Screen(basics, "back"),
          run_(std::move(run)),
          photo_(photo_in(run_->recording.keepsake.picture, codec)),
          figures_(figures_in(run_->recording.keepsake.figures, language_)) {}

    std::string_view name() const override { return "replay"; }

    void describe(nlohmann::json& detail) const override {
        detail = {{"score", run_->recording.run.state.score},
                  {"picture", photo_.has_value()},
                  {"cannot_play", reason()}};
        for (const game::Figure& figure : figures_) detail["figures"][phrase(figure.label)] = figure.value;
    }

    void compose(ui::Page page, float /*blend*/) override {
        const game::Descriptor& game = run_->host->game();
        draw_game_backdrop(page, game);
        ease_in(page);
        Box room = ui::dialog(page, {520, 620});
        ui::header(page, ui::cut_top(room, ui::header_height, 4), phrase(dotted(game.id, "name")),
                   [this] { back(); });
        const ui::Paragraph why(page.canvas, reason(), 17, room.width);
        why.draw(page.canvas, ui::cut_bottom(room, why.height()).centre(), ui::palette::text);
        if (!figures_.empty()) draw_figures(page, ui::cut_bottom(room, 66), figures_, language_);
        ui::line(page.canvas, ui::cut_bottom(room, 48, 0), lang::number(run_->recording.run.state.score),
                 {.size = 42, .color = ui::palette::gold});
        ui::line(page.canvas, ui::cut_bottom(room, 24), run_->title(language_),
                 {.size = 16, .color = ui::palette::quiet_text});
        photo_ ? page.canvas.photo(*photo_, ui::fitted(photo_->crop().size(), room), 8)
               : draw_card_art(page.canvas, room, game);
    }

private:
    const std::string& reason() const {
        const int revision = run_->recording.run.plan.spec.revision;
        const int present = run_->host->game().revision;
        return phrase(revision < present   ? "replay.older-rules"
                      : revision > present ? "replay.newer-rules"
                                           : "replay.damaged");
    }

    std::shared_ptr<Watchable> run_;
    std::optional<gfx::Photo> photo_;
    std::vector<game::Figure> figures_;
};

}  // namespace

ScreenPointer make_keepsake(ScreenBasics basics, std::shared_ptr<Watchable> run,
                            const gfx::PictureCodec& codec) {
    return std::make_unique<KeepsakeScreen>(basics, std::move(run), codec);
}

}  // namespace arcade::shell
