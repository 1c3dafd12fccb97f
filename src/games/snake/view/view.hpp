#pragma once

#include "arcade/game/banner.hpp"
#include "games/snake/view/readouts.hpp"
#include "games/snake/view/round_view.hpp"

namespace arcade::snake {

/// A run as it is seen and heard: its present round, and the headlines over it.
class View {
public:
    explicit View(const Rules& rules);

    void tick(sound::Cues& cues);

    [[nodiscard]] Vec2 focus() const { return round_view_.head(0) / cell_size; }
    void draw(const gfx::Canvas& field, const game::Frame& frame) const;
    [[nodiscard]] game::Hud hud(const game::Frame& /*frame*/) const { return hud_of(rules_); }
    [[nodiscard]] std::vector<game::Figure> summary() const { return summary_of(rules_); }
    [[nodiscard]] static std::string_view music() { return "snake"; }

private:
    static constexpr int verdict_delay = 10;
    static constexpr int verdict_fade = 10;

    void announce(const Ate& ate, sound::Cues& cues);
    void announce_end(sound::Cues& cues);
    void draw_verdict(const gfx::Canvas& page, const lang::Language& language) const;
    void draw_introduction(const gfx::Canvas& page, const lang::Language& language) const;
    void draw_name_tags(const gfx::Canvas& lawn, const lang::Language& language) const;
    /// The middle of the half of the page that the first snake's head is not in.
    [[nodiscard]] float far_side() const;

    const Rules& rules_;
    RoundView round_view_;
    int round_number_;
    game::Banner banner_;
    float banner_y_ = 0;
    std::optional<int> since_end_;
    mutable std::shared_ptr<gfx::Preload> next_lawns_;
};

}  // namespace arcade::snake
