#include "games/fruit/pilot/forecast.hpp"

#include "arcade/core/collision.hpp"

namespace arcade::fruit {
namespace {

constexpr float merge_worth = 55;
constexpr float roll_cost = 0.13F;  // a unit: the further it rolls, the less sure the forecast
constexpr float height_cost = 0.012F;
constexpr float danger_cost = 0.6F;
constexpr float burying_cost = 22;
constexpr float mismatch_cost = 3;
constexpr float next_in_line_worth = 5;
constexpr float sorting_worth = 1.2F;  // for large fruit on the left and small on the right
constexpr float parting_cost = 2;
constexpr float near_twin_worth = 12;

bool is_within(float gap, Circle first, Circle second) {
    return overlaps(Circle{first.centre, first.radius + gap}, second);
}

}  // namespace

float Forecast::worth_of_drop(float x) {
    pieces_.clear();
    for (const Fruit& fruit : rules_.pile().fruits()) pieces_.push_back({fruit.level, fruit.shape()});

    const float radius = rules_.dropper().shape().radius;
    const Vec2 contact = rules_.pile().first_contact({{x, hanging_height}, radius});
    Piece piece = rolled({rules_.dropper().held(), {contact, radius}});
    float worth = -roll_cost * length(piece.shape.centre - contact);

    for (auto twin = twin_of(piece, 2); twin != pieces_.end(); twin = twin_of(piece, 6)) {
        const Vec2 lower = std::ranges::max(piece.shape.centre, twin->shape.centre, {}, &Vec2::y);
        pieces_.erase(twin);
        piece = rolled({piece.level + 1, {lower, rules_.ladder().radius(piece.level + 1)}});
        worth += merge_worth;
    }
    return worth + worth_of_place(piece);
}

Forecast::Pieces::const_iterator Forecast::twin_of(const Piece& piece, float slack) const {
    return std::ranges::find_if(pieces_, [&](const Piece& other) {
        return other.level == piece.level && is_within(slack, piece.shape, other.shape);
    });
}

Forecast::Piece Forecast::rolled(Piece piece) const {
    constexpr int most_steps = 50;
    constexpr float sink = 6;
    constexpr int pushes = 3;
    Circle& shape = piece.shape;
    for (int step = 0; step < most_steps && twin_of(piece, 2) == pieces_.end(); ++step) {
        const Vec2 from = shape.centre;
        shape.centre.y += sink;
        for (int push = 0; push < pushes; ++push) {
            for (const Piece& other : pieces_) {
                if (!overlaps(shape, other.shape)) continue;
                const Vec2 away = normalized(shape.centre - other.shape.centre);
                shape.centre = other.shape.centre + away * (shape.radius + other.shape.radius);
            }
            shape.centre = crate.grown(-shape.radius).nearest(shape.centre);
        }
        if (length(shape.centre - from) < 0.2F) break;
    }
    return piece;
}

/// The sum of the levels of larger twins that `piece` would lie between, keeping them apart.
float Forecast::twins_parted_by(const Piece& piece) const {
    int levels = 0;
    for (auto first = pieces_.begin(); first != pieces_.end(); ++first) {
        if (first->level <= piece.level) continue;
        for (auto second = first + 1; second != pieces_.end(); ++second) {
            if (second->level != first->level || !is_within(110, first->shape, second->shape)) continue;
            const Circle path{first->shape.centre, first->shape.radius / 2};
            if (sweep(path, second->shape.centre - path.centre, piece.shape)) levels += first->level;
        }
    }
    return static_cast<float>(levels);
}

float Forecast::worth_of_place(const Piece& piece) const {
    const float top = piece.shape.centre.y - piece.shape.radius;
    float worth = height_cost * top - danger_cost * std::max(0.F, warning_line + 60 - top);
    worth += sorting_worth * (3.5F - static_cast<float>(piece.level)) *
             (piece.shape.centre.x / crate.width - 0.5F);
    worth -= parting_cost * twins_parted_by(piece);
    if (twin_of(piece, 45) != pieces_.end()) worth += near_twin_worth;
    for (const Piece& other : pieces_) {
        if (!is_within(12, piece.shape, other.shape)) continue;
        const int steps_up = other.level - piece.level;
        const float covering = std::max(0.F, normalized(other.shape.centre - piece.shape.centre).y);
        if (steps_up < 0) {
            worth -= burying_cost * covering * std::sqrt(static_cast<float>(-steps_up));
        } else if (steps_up == 1) {
            worth += next_in_line_worth;
        } else {
            worth -= mismatch_cost * covering * static_cast<float>(steps_up);
        }
    }
    return worth;
}

}  // namespace arcade::fruit
