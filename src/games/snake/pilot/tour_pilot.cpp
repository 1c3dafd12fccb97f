#include "games/snake/pilot/tour_pilot.hpp"

namespace arcade::snake {

std::optional<Direction> TourPilot::choose_way(const Round& round) {
    const auto body = round.snake().body();
    const Cell head = body.front();
    bool has_plan = expected_ == std::pair{round.steps(), head};
    if (!has_plan) route_.clear();
    if (const auto food = round.food(); food && route_.empty() && plan_route(body, *food)) has_plan = true;
    if (!has_plan && !tour_.lay_along(body)) return std::nullopt;

    const Direction way = route_.empty() ? tour_.way_from(head) : way_between(head, route_.back());
    if (!route_.empty()) route_.pop_back();
    expected_ = {round.steps() + 1, head + way};
    return way;
}

bool TourPilot::plan_route(std::span<const Cell> body, Cell food) {
    finder_.find(body, food, route_);
    if (route_.empty()) return false;
    body_after_meal_ = route_;
    body_after_meal_.insert(body_after_meal_.end(), body.begin(), body.end());
    body_after_meal_.resize(body.size() + 1);
    if (!tour_.lay_along(body_after_meal_)) route_.clear();
    return !route_.empty();
}

}  // namespace arcade::snake
