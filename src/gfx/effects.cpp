#include "arcade/gfx/effects.hpp"

#include "arcade/gfx/easing.hpp"

namespace arcade::gfx {
namespace {

constexpr std::size_t most_particles = 1200;
constexpr float text_life = 45;

}  // namespace

void Effects::burst(const Burst& recipe, Vec2 at) {
    const auto pick = [this](Range range) { return random_.between(range.low, range.high); };
    const auto around_zero = [this](float width) { return random_.between(-width / 2, width / 2); };
    particles_.reserve(most_particles);
    for (int made = 0; made < recipe.count && particles_.size() < most_particles; ++made) {
        const float heading = recipe.heading + around_zero(recipe.spread);
        particles_.push_back({.recipe = recipe,
                              .at = at + Vec2{around_zero(recipe.scatter.x), around_zero(recipe.scatter.y)},
                              .velocity = direction(heading) * pick(recipe.speed),
                              .angle = recipe.spin > 0 ? around_zero(full_turn) : 0,
                              .spin = around_zero(2 * recipe.spin),
                              .age = -std::round(pick(recipe.delay)),
                              .life = pick(recipe.life)});
    }
}

void Effects::float_text(std::string text, Vec2 at, Color color, float size) {
    texts_.push_back({std::move(text), at, color, size});
}

void Effects::shake(float distance) {
    shake_ = std::max(shake_, distance);
}

void Effects::tick() {
    for (Particle& particle : particles_) {
        if (++particle.age <= 0) continue;
        particle.velocity = particle.velocity * (1 - particle.recipe.drag) + particle.recipe.gravity;
        particle.at += particle.velocity;
        particle.angle += particle.spin;
    }
    std::erase_if(particles_, [](const Particle& particle) { return particle.age >= particle.life; });

    for (FloatingText& text : texts_) ++text.age;
    std::erase_if(texts_, [](const FloatingText& text) { return text.age >= text_life; });

    shake_offset_ = direction(random_.between(0, full_turn)) * shake_;
    shake_ = shake_ > 0.4F ? shake_ * 0.86F : 0;
}

Canvas Effects::shaken(const Canvas& canvas) const {
    return canvas.calm() ? canvas : canvas.shifted(shake_offset_);
}

void Effects::draw(const Canvas& canvas, float blend) const {
    for (const Particle& particle : particles_) {
        if (particle.age >= 0 && !(particle.recipe.is_flash && canvas.calm()))
            draw_particle(canvas, particle, blend);
    }
    for (const FloatingText& text : texts_) {
        const float age = text.age + blend;
        const float pop = mix(0.5F, 1.F, ease_out_back(progress(age, 9)));
        const Vec2 rise{0, -1.6F * text.size * ease_out(progress(age, text_life))};
        canvas.text(text.text, text.at + rise,
                    {.size = text.size,
                     .color = text.color,
                     .outline = text.size / 11,
                     .outline_color = rgb(0x1b1733)},
                    {.scale = {pop, pop}, .opacity = progress(text_life - age, 12)});
    }
}

void Effects::draw_particle(const Canvas& canvas, const Particle& particle, float blend) {
    const Burst& recipe = particle.recipe;
    const float lived = progress(particle.age + blend, particle.life);
    const float scale = mix(recipe.start_scale, recipe.end_scale,
                            recipe.end_scale > recipe.start_scale ? ease_out(lived) : lived * lived);
    const Vec2 at = particle.at + particle.velocity * blend;
    const Style style{.angle = recipe.points_forward ? angle_of(particle.velocity) : particle.angle,
                      .scale = {scale, scale},
                      .tint = recipe.color,
                      .opacity = lived > recipe.fade_from ? (1 - lived) / (1 - recipe.fade_from) : 1,
                      .blend = recipe.blend};
    if (recipe.frames.empty()) {
        canvas.shape(Box::around(at, recipe.size), {.fill = white, .radius = recipe.size.x}, style);
        return;
    }
    const auto frame = static_cast<std::size_t>(lived * static_cast<float>(recipe.frames.size()));
    canvas.sprite(recipe.frames[std::min(frame, recipe.frames.size() - 1)], at, recipe.size, style);
}

}  // namespace arcade::gfx
