#include "arcade/gfx/easing.hpp"
#include "games/thunder/view/captions/captions.hpp"

namespace arcade::thunder {

void draw_boss_captions(const Scene& scene, const lang::Language& language, const Boss& boss, float trail) {
    const std::string& name = language("boss." + std::string(boss.kind().id));
    const std::string_view attack = language(boss.move().name);
    const auto age = static_cast<float>(boss.ticks_in_state());
    if (boss.state() == Boss::State::arriving) {
        shooter::draw_boss_warning(scene.canvas, language("thunder.warning"), name, age + scene.blend,
                                   static_cast<float>(boss.timing().arrival - 30));
    }
    shooter::draw_boss_bar(scene.canvas, {name, boss.state() == Boss::State::attacking ? attack : "", trail},
                           boss);
    if (boss.state() == Boss::State::announcing)
        shooter::draw_attack_name(scene.canvas, attack, age, static_cast<float>(boss.timing().announcement));
}

}  // namespace arcade::thunder
