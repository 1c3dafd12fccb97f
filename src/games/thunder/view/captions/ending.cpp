#include "arcade/gfx/easing.hpp"
#include "arcade/ui/paragraph.hpp"
#include "games/thunder/view/captions/captions.hpp"

namespace arcade::thunder {

void draw_ending(const Scene& scene, const lang::Language& language) {
    const auto age = static_cast<float>(scene.rules.phase_ticks());
    const auto from = [&](float tick) { return scene.canvas.faded(gfx::progress(age - tick, 40)); };
    from(30).text(language("thunder.ending.title"), {middle, 96}, lettering(60, gold));
    float y = 190;
    float due = 130;
    for (const std::string_view line :
         {"thunder.ending.fall", "thunder.ending.dawn", "thunder.ending.home"}) {
        ui::Paragraph(scene.canvas, language(line), 22, 400).draw(from(due), {middle, y}, gfx::white);
        y += 76;
        due += 170;
    }
    from(due).text(language("thunder.ending.thanks"), {middle, 420}, lettering(28, gfx::white));
}

}  // namespace arcade::thunder
