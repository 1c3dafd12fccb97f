#include "games/plane/view/enemy_chart.hpp"

#include "arcade/lang/language.hpp"
#include "games/plane/view/models.hpp"

namespace arcade::plane {

void draw_enemy_chart(const gfx::Canvas& canvas, Box box) {
    Box row{box.x, box.y, box.width, box.height / enemy_kinds.size()};
    const float unit = std::min(row.height / 60, row.width / 170);
    for (const EnemyKind& kind : enemy_kinds) {
        const Model& model = model_of(kind.type);
        const Vec2 middle = row.centre();
        canvas.shape(row.grown({0, -2}), {.fill = gfx::rgb(0x1a4a78), .radius = 10});
        canvas.sprite(model.art, middle - Vec2{50 * unit, 0}, Vec2{unit, unit} * (20 + 0.42F * model.size.x));
        for (int hit = 0; hit < kind.hit_points; ++hit) {
            canvas.sprite("plane/bullet", middle + Vec2{static_cast<float>(10 * hit - 9), 2} * unit,
                          Vec2{10, 26} * unit);
        }
        canvas.text(lang::number(kind.score), middle + Vec2{50 * unit, 0}, {.size = 24 * unit});
        row.y += row.height;
    }
}

}  // namespace arcade::plane
