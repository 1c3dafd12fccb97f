#include "games/snake/screens/mix_chooser.hpp"

#include <nlohmann/json.hpp>

#include "arcade/ui/header.hpp"
#include "arcade/ui/layout.hpp"
#include "arcade/ui/surfaces.hpp"
#include "arcade/ui/widgets.hpp"
#include "games/snake/view/readouts.hpp"

namespace arcade::snake {
namespace {

class MixChooser final : public game::OwnScreen {
public:
    MixChooser(const lang::Language& language, game::Navigation& navigation, Twists twists)
        : language_(language), navigation_(navigation), twists_(twists) {}

    std::string_view name() const override { return "mixes"; }
    void describe(nlohmann::json& detail) const override { detail = {{"mix", mix_id(twists_)}}; }
    std::string first_focus() const override {
        return named_mix(twists_) ? "mix-" + mix_id(twists_) : "done";
    }

    void compose(const ui::Page& page) override {
        Box room = ui::dialog(page, {680, 520});
        const auto close = [this] { navigation_.close(); };
        ui::header(page, ui::cut_top(room, ui::header_height), phrase("snake.choose-mix"), close);
        const ui::Grid mixes{ui::cut_top(room, 2 * ui::touch_size + 12), 3, 2, 9};
        for (std::size_t index = 0; index < named_mixes.size(); ++index)
            draw_mix(page, mixes[index], named_mixes.at(index));

        Box footer = ui::cut_bottom(room, 48, 4);
        const Box tip = ui::cut_bottom(room, 28, 6);
        const ui::Grid twists{room, 4, 2, 9};
        for (std::size_t index = 0; index < all_twists.size(); ++index)
            draw_twist(page, twists[index], all_twists.at(index));
        const std::string explanation =
            explained_ ? std::string("snake.tip.").append(id_of(*explained_)) : "snake.mix-hint";
        ui::caption(page.canvas, tip, {}, phrase(explanation), 19, ui::palette::text);

        ui::button(page, ui::cut_right(footer, footer.width * 0.36F),
                   {"done", "check", phrase("snake.done"), true}, close);
        const bool ranks = named_mix(twists_) != nullptr;
        ui::well(page, footer);
        ui::caption(page.canvas, footer.grown({-8, 0}), ranks ? "trophy" : "info",
                    phrase(ranks ? "snake.ranked" : "snake.unranked"), 18,
                    ranks ? ui::palette::gold : ui::palette::quiet_text);
    }

private:
    const std::string& phrase(std::string_view key) const { return language_(key); }

    void pick(Twists twists) {
        twists_ = twists;
        navigation_.choose("remix", {{"mix", mix_id(twists)}});
    }

    void draw_mix(const ui::Page& page, Box box, const NamedMix& mix) {
        const std::string id(mix.id);
        const bool is_picked = mix.twists == twists_;
        ui::button(page, box, {"mix-" + id, is_picked ? "check" : "", phrase("mix." + id), is_picked},
                   [this, &mix] { pick(mix.twists); });
    }

    void draw_twist(const ui::Page& page, Box box, Twist twist) {
        const std::string name(id_of(twist));
        const std::string id = "twist-" + name;
        const bool is_on = twists_.has(twist);
        if (page.focus.id() == id) explained_ = twist;
        Box face =
            ui::button_body(page, box, id, is_on ? page.accent : blended(page.panel, page.accent, 0.16F));
        ui::focus_ring(page, box, id, 13);
        const Vec2 corner{face.right() - 15, face.y + 15};
        ui::caption(page.canvas, ui::cut_bottom(face, 26, 0).grown({-4, 0}), {},
                    phrase("snake.twist." + name), 18, is_on ? ui::palette::ink : ui::palette::text);
        page.canvas.picture(twist_art(twist), ui::fitted({1, 1}, face.grown(-3).moved({0, 3})));
        page.canvas.disc({corner, 10}, is_on ? ui::palette::ink : gfx::black.with_alpha(0.4F));
        if (is_on) ui::icon(page.canvas, "check", corner, 14, page.accent);
        page.targets.push_back({.id = id, .box = box, .press = [this, twist] {
                                    Twists changed = twists_;
                                    changed.toggle(twist);
                                    explained_ = twist;
                                    pick(changed);
                                }});
    }

    const lang::Language& language_;
    game::Navigation& navigation_;
    Twists twists_;
    std::optional<Twist> explained_;
};

}  // namespace

std::unique_ptr<game::OwnScreen> mix_chooser(const lang::Language& language, game::Navigation& navigation,
                                             Twists twists) {
    return std::make_unique<MixChooser>(language, navigation, twists);
}

}  // namespace arcade::snake
