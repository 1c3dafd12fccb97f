#pragma once

#include <optional>

#include "arcade/gfx/canvas.hpp"
#include "arcade/lang/language.hpp"
#include "games/shooter/rules/boss_fight.hpp"

// Words over a shooter's field, which is 480 units wide.
namespace arcade::shooter {

[[nodiscard]] gfx::TextStyle lettering(float size, gfx::Color color, gfx::Align align = gfx::Align::centre);

/// Rises from 0 to 1 as a caption of `life` ticks opens, and falls as it closes.
[[nodiscard]] float presence(float age, float life);

/// A dark band across the field, opening from its middle. Returns a canvas clipped to it.
gfx::Canvas draw_band(const gfx::Canvas& canvas, float y, float height, gfx::Color edge);

/// The warning as a boss arrives, its bar with a mark where each phase ends, and the name of each attack.
class BossCaptions {
public:
    /// `warning` is a phrase, and so is `names` with a boss's id after it.
    template <class Boss>
    BossCaptions(std::string_view warning, std::string_view names, const std::optional<Boss>& boss)
        : warning_(warning),
          names_(names),
          trail_(boss && boss->state() != BossState::arriving ? boss->health() : 0) {}

    void tick(const auto& boss) { trail_ = boss ? mix(trail_, boss->health(), 0.04F) : 0; }

    void draw(const gfx::Canvas& canvas, const lang::Language& language, const auto& boss,
              float blend) const {
        if (boss.hit_points() == 0) return;
        const std::string_view name = language(std::string(names_).append(boss.kind().id));
        const std::string_view attack = language(boss.move().name);
        const float age = static_cast<float>(boss.ticks_in_state()) + blend;
        if (boss.state() == BossState::arriving)
            draw_warning(canvas, language(warning_), name, age,
                         static_cast<float>(boss.timing().arrival - 30));
        draw_bar(canvas, name, boss.state() == BossState::attacking ? attack : "", boss.health());
        for (std::size_t phase = 1; phase < boss.phase_count(); ++phase)
            draw_mark(canvas, boss.health_at(phase));
        if (boss.state() == BossState::announcing)
            draw_attack_name(canvas, attack, age, static_cast<float>(boss.timing().announcement));
    }

private:
    static void draw_warning(const gfx::Canvas& canvas, std::string_view headline, std::string_view name,
                             float age, float life);
    static void draw_attack_name(const gfx::Canvas& canvas, std::string_view name, float age, float life);
    void draw_bar(const gfx::Canvas& canvas, std::string_view name, std::string_view attack,
                  float health) const;
    static void draw_mark(const gfx::Canvas& canvas, float share);

    std::string_view warning_;
    std::string_view names_;
    float trail_;  // It fills the bar as the boss arrives, then follows its health down.
};

}  // namespace arcade::shooter
