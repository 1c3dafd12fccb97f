#include "catcher.hpp"

#include "arcade/core/collision.hpp"
#include "arcade/core/random.hpp"
#include "arcade/game/simulate.hpp"

namespace arcade::catcher {
namespace {

constexpr Vec2 field_size{400, 400};
constexpr Vec2 basket_size{80, 20};
constexpr float basket_speed = 8;
constexpr float star_radius = 14;
constexpr float star_speed = 5;
constexpr int most_lives = 3;

class Rules {
public:
    explicit Rules(std::uint64_t seed) : random_(seed) { drop_star(); }

    void tick(const Command& command) {
        const Input& input = command.seats.front();
        just_caught_ = false;
        if (outcome() != Outcome::undecided) return;
        const float wish = input.pointer ? input.pointer->x - basket_x_ : input.move.x * basket_speed;
        basket_x_ = std::clamp(basket_x_ + std::clamp(wish, -basket_speed, basket_speed), 0.F, field_size.x);
        star_.y += star_speed;
        just_caught_ = overlaps(star(), basket());
        if (!just_caught_ && star_.y < field_size.y) return;
        ++(just_caught_ ? caught_ : missed_);
        if (lives() > 0) drop_star();
    }

    Score score() const { return Score{10} * caught_; }
    Outcome outcome() const { return lives() > 0 ? Outcome::undecided : Outcome::lost; }
    static Vec2 field() { return field_size; }
    void serialize(auto& archive) { archive(random_, star_, basket_x_, caught_, missed_); }

    Circle star() const { return {star_, star_radius}; }
    Box basket() const { return Box::around({basket_x_, 370}, basket_size); }
    int caught() const { return caught_; }
    int lives() const { return most_lives - missed_; }
    bool just_caught() const { return just_caught_; }

private:
    void drop_star() { star_ = {random_.between(20, 380), 0}; }

    Random random_;
    Vec2 star_;
    float basket_x_ = field_size.x / 2;
    int caught_ = 0;
    int missed_ = 0;
    bool just_caught_ = false;
};

class View {
public:
    explicit View(const Rules& rules) : rules_(rules) {}

    void tick(sound::Cues& cues) const {
        if (rules_.just_caught()) cues.push_back({"ui/press"});
    }
    void draw(const gfx::Canvas& canvas, const game::Frame& /*frame*/) const {
        canvas.picture("catcher/backdrop", Box::of_size(field_size));
        canvas.picture("catcher/card", rules_.star().bounds());
        canvas.shape(rules_.basket(), {.fill = gfx::rgb(0xc58b4e), .radius = 8});
    }
    game::Hud hud(const game::Frame& /*frame*/) const {
        return {.readouts = {{"hud.lives", game::Pips{"catcher/card", rules_.lives(), most_lives}}}};
    }
    std::vector<game::Figure> summary() const { return {{"catcher.caught", lang::number(rules_.caught())}}; }
    Vec2 focus() const { return rules_.basket().centre(); }
    static std::string_view music() { return "menu"; }

private:
    const Rules& rules_;
};

class Pilot {
public:
    explicit Pilot(const Rules& rules) : rules_(rules) {}

    Input decide() const { return {.pointer = rules_.star().centre}; }

private:
    const Rules& rules_;
};

struct Parts {
    using Rules = catcher::Rules;
    using View = catcher::View;
    using Pilot = catcher::Pilot;
    static constexpr bool has_start_points = false;

    static Rules start(const RunSpec& spec) { return Rules(spec.seed); }
    static void tally(const Rules& rules, Tallies& tallies) { tallies.push_back({"caught", rules.caught()}); }
    static std::string place(const Rules& rules, const lang::Language& language) {
        return language("catcher.place", lang::number(rules.lives()));
    }
    static game::Milestones milestones(const Rules& rules) { return {.deaths = most_lives - rules.lives()}; }
    static game::Hazards hazards(const Rules& rules) { return {rules.star()}; }
    static std::optional<game::Culprit> culprit(const Rules& rules) { return game::Culprit{rules.star()}; }
    static nlohmann::json detail(const Rules& rules) {
        return {
            {"basket", rules.basket().centre().x}, {"star", rules.star().centre.x}, {"lives", rules.lives()}};
    }
};

}  // namespace

game::Descriptor descriptor() {
    return {.id = "catcher",
            .theme = {.accent = gfx::rgb(0xffd54f), .panel = gfx::rgb(0x1b2440)},
            .modes = {{.id = "classic"}},
            .touch = game::TouchStyle::follow_and_tap,
            .hints = {{Device::keyboard, "shell/controls/keys-sideways", "hint.move"},
                      {Device::mouse, "shell/controls/mouse-move", "hint.move"},
                      {Device::touch, "shell/controls/touch-drag-sideways", "hint.move"},
                      {Device::pad, "shell/controls/pad-stick", "hint.move"}},
            .start = game::simulate<Parts>};
}

}  // namespace arcade::catcher
