#include "games/snake/pilot/tour_pilot.hpp"

namespace arcade::snake {

TourPilot::TourPilot(const Round& rules) : rules_(rules), tour_(rules.board()), finder_(rules.board()) {
    tour_.lay_along(rules.snake().body());
}

Input TourPilot::decide() {
    if (decided_at_ == rules_.snake().head()) return {};
    decided_at_ = rules_.snake().head();
    return press_toward(choose_way());
}

Direction TourPilot::choose_way() {
    const Cell head = rules_.snake().head();
    if (const auto food = rules_.food(); food && route_.empty()) plan_route(*food);
    if (route_.empty()) return tour_.way_from(head);
    const Cell next = route_.back();
    route_.pop_back();
    return way_between(head, next);
}

void TourPilot::plan_route(Cell food) {
    const auto body = rules_.snake().body();
    finder_.find(body, food, route_);
    if (route_.empty()) return;
    body_after_meal_ = route_;
    body_after_meal_.insert(body_after_meal_.end(), body.begin(), body.end());
    body_after_meal_.resize(body.size() + 1);
    if (!tour_.lay_along(body_after_meal_)) route_.clear();
}

}  // namespace arcade::snake
