#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "arcade/core/random.hpp"
#include "arcade/core/run.hpp"
#include "games/snake/rules/steering.hpp"

namespace arcade::snake {

struct Started {};
struct Turned {};  ///< A turn was queued.
struct Stepped {};
struct Ate {};  ///< At the head, after its `Stepped`.
struct Crashed {};
struct FilledBoard {};
using Event = std::variant<Started, Turned, Stepped, Ate, Crashed, FilledBoard>;

/// How a run is laid out when it begins.
struct Opening {
    Board board{30, 20};
    std::vector<Cell> body{{5, 10}, {4, 10}, {3, 10}};  ///< Head first; it heads away from its neck.
    std::optional<Cell> food;                           ///< By default, where the seed puts it.
};

/// The rules of the classic mode.
class Classic {
public:
    static constexpr Score food_score = 10;
    static constexpr int slowest_step_ms = 200;
    static constexpr int fastest_step_ms = 80;
    static constexpr int ms_less_per_food = 5;

    explicit Classic(const RunOptions& options, const Opening& opening = {});

    void tick(const Input& input);

    [[nodiscard]] Score score() const { return food_score * meals_; }
    [[nodiscard]] Outcome outcome() const { return outcome_; }
    [[nodiscard]] Vec2 field() const { return board_.size(); }
    [[nodiscard]] Board board() const { return board_; }
    [[nodiscard]] const Snake& snake() const { return snake_; }
    [[nodiscard]] const TurnQueue& turns() const { return turns_; }
    /// None once the board is full.
    [[nodiscard]] std::optional<Cell> food() const { return food_; }
    [[nodiscard]] int meals() const { return meals_; }
    [[nodiscard]] bool is_waiting() const { return is_waiting_; }
    [[nodiscard]] std::int64_t ticks_played() const { return ticks_played_; }
    [[nodiscard]] int step_ms() const;
    /// How much of the time to the next step has passed, 0 to 1.
    [[nodiscard]] float step_progress() const;
    /// What happened in the last tick.
    [[nodiscard]] std::span<const Event> events() const { return events_; }

private:
    [[nodiscard]] int step_time() const { return step_ms() * ticks_per_second; }
    void step();
    void eat();
    void place_food();

    Board board_;
    Snake snake_;
    TurnQueue turns_;
    Steering steering_;
    Random spawning_;
    std::optional<Cell> food_;
    bool is_waiting_;
    Outcome outcome_ = Outcome::undecided;
    int meals_ = 0;
    int time_since_step_ = 0;  // In sixtieths of a millisecond, of which a tick is a whole number.
    std::int64_t ticks_played_ = 0;
    std::vector<Event> events_;
};

}  // namespace arcade::snake
