#pragma once

#include "games/snake/rules/snake.hpp"
#include "games/snake/view/face.hpp"

namespace arcade::snake {

/// One snake as it is seen. It glides up to a step behind the rules, so that its head reaches the middle of
/// a cell at the last moment for turning there.
class Serpent {
public:
    /// `snake` outlives it.
    Serpent(const Snake& snake, const Skin& skin);

    // Each answers an event, before that tick's `tick`.
    void step(bool grew);
    /// A step that could not be made.
    void stall();
    void swallow();
    void crash();
    void set_mood(Mood mood) { face_.set_mood(mood); }

    /// `step_progress` is 1 for a snake that has stopped for good.
    void tick(Direction next_way, float step_progress, std::optional<Vec2> food);

    [[nodiscard]] Vec2 head() const { return track_.pose(lag_).at; }
    /// Takes a crashed snake off the lawn, tail first. Says where the tail now is, until nothing is left.
    std::optional<Vec2> wither();

    void draw(const gfx::Canvas& canvas, float blend) const;

private:
    /// The first step sets off from this far behind the middle of the head's cell, and the rest from 1.
    static constexpr float first_stride = 0.3F;

    const Snake& snake_;
    const Skin& skin_;
    Track track_;
    Face face_;
    float stride_ = first_stride;
    float lag_ = first_stride;  // The head's distance on the track.
    float last_lag_ = first_stride;
    float length_;
    float last_length_;
    bool is_growing_ = false;
    std::vector<float> bulges_;
    std::optional<float> since_crash_;
};

}  // namespace arcade::snake
