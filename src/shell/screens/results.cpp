#include "arcade/gfx/easing.hpp"
#include "arcade/gfx/effects.hpp"
#include "arcade/ui/surfaces.hpp"
#include "arcade/ui/widgets.hpp"
#include "shell/parts/decor.hpp"
#include "shell/screens/screens.hpp"
#include "shell/stage/readouts.hpp"
#include "shell/stage/stage.hpp"

namespace arcade::shell {
namespace {

/// A player still mashing the game's controls must stop for this long before they work the results.
constexpr int mash_guard_ticks = 30;
constexpr int count_up_ticks = 36;
/// How long the game's own effects play on behind the dialog, so that none is left hanging in the air.
constexpr int afterglow_ticks = 120;
constexpr int confetti_ticks = 240;

constexpr gfx::Burst confetti{.count = 22,
                              .size = {13, 6},
                              .life = {90, 170},
                              .delay = {0, 40},
                              .speed = {5, 15},
                              .heading = -quarter_turn,
                              .spread = 2.6F,
                              .gravity = {0, 0.11F},
                              .drag = 0.035F,
                              .spin = 0.22F,
                              .fade_from = 0.8F};

class ResultsScreen final : public Screen {
public:
    explicit ResultsScreen(Context& context)
        : Screen(context, context.run->game().can_play_on() ? "continue" : "retry"), run_(*context.run) {
        read_standing();
        if (is_record()) {
            for (const game::Descriptor& game : context.catalog) throw_confetti(game.theme.accent);
        }
        context.play(is_record() ? "ui/record" : is_win() ? "ui/win" : "ui/lose", sound::Priority::vital);
    }

    std::string_view name() const override { return "results"; }

    void compose(ui::Page page, float blend) override {
        Stage(context_, page.bounds, 1).draw_veiled(page, arrival());
        use_theme(page, run_.selection().game().theme);
        ease_in(page);

        const float height = 298 + (standing_ ? 58.F : 0.F) + (run_.game().can_play_on() ? 66.F : 0.F);
        const bool has_emblem = page.bounds.height >= height + 200;
        if (has_emblem) page.bounds = page.bounds.moved({0, 48});
        const Vec2 emblem{page.bounds.centre().x, page.bounds.centre().y - height / 2 - 68};
        if (has_emblem && is_record())
            page.canvas.sprite("shell/rays", emblem, {340, 340}, {.tint = ui::palette::gold});
        Box room = ui::dialog(page, {420, height});
        if (has_emblem) draw_emblem(page, emblem);

        draw_score(page, room);
        draw_figures(page, ui::cut_top(room, 70, 12));
        if (standing_) draw_name(page, ui::cut_top(room, 46, 12), *standing_);
        draw_actions(page, room);
        effects_.draw(page.canvas.shifted(emblem), blend);
    }

    void wish(Wishes& wishes) const override {
        wishes.music_paused = true;
        // Typing goes straight into the name; but asking for text would raise a tablet's keyboard.
        if (standing_ && guard_ == 0 && context_.controls.last_device() != Device::touch)
            wishes.text_field = name_field_;
    }

    bool takes_press(const Press& press) override {
        if (guard_ == 0 || !press.meaning.action) return false;
        // Arrows do not prolong the wait, or a player in a hurry to reach a button would never get there.
        if (press.meaning.action == Action::fire || press.types) guard_ = mash_guard_ticks;
        return true;
    }

    bool takes_pointer(const PointerEvent& event) override {
        if (guard_ == 0) return false;
        const bool is_mashing =
            event.phase == Phase::down && context_.ticks_since_pointer_down < mash_guard_ticks;
        if (is_mashing) guard_ = mash_guard_ticks;
        return is_mashing;
    }

    void type(const TextEvent& event) override {
        if (standing_ && guard_ == 0 && !event.text.empty() && event.text != " ")
            open_name_entry(context_, event);
    }

    void back() override { show_menu(context_); }

private:
    struct Standing {
        std::size_t rank;
        std::string name;
    };

    void tick() override {
        guard_ = std::max(0, guard_ - 1);
        effects_.tick();
        if (age_ <= afterglow_ticks) run_.tick({}, context_.cues);
    }

    bool is_moving() const override {
        return guard_ > 0 || age_ <= (is_record() ? confetti_ticks : afterglow_ticks);
    }
    void on_reveal() override { read_standing(); }

    bool is_win() const { return run_.game().outcome() == Outcome::won; }
    bool is_record() const { return standing_ && standing_->rank == 1; }

    void read_standing() {
        const auto entries = context_.store.top_ten(run_.selection().table());
        const auto own = std::ranges::find(entries, run_.entry(), &store::Entry::id);
        if (own != entries.end())
            standing_ = {static_cast<std::size_t>(own - entries.begin()) + 1, own->name};
    }

    void throw_confetti(gfx::Color color) {
        gfx::Burst burst = confetti;
        burst.color = color;
        effects_.burst(burst, {});
    }

    void draw_emblem(const ui::Page& page, Vec2 at) const {
        const float pop = mix(0.4F, 1.F, gfx::ease_out_back(gfx::progress(static_cast<float>(age_), 16)));
        if (is_record() || is_win())
            return page.canvas.sprite("shell/trophy", at, {136, 136}, {.scale = {pop, pop}});
        ui::framed(
            page.canvas, Box::around(at + Vec2{0, 6}, {150, 112}), blended(page.panel, page.accent, 0.5F),
            [&](const gfx::Canvas& canvas, Box box) { draw_card_art(canvas, box, run_.selection().game()); });
    }

    void draw_score(const ui::Page& page, Box& room) const {
        const Score score = run_.game().score();
        const double counted = gfx::ease_out(gfx::progress(static_cast<float>(age_), count_up_ticks));
        const Score shown = counted < 1 ? static_cast<Score>(static_cast<double>(score) * counted) : score;
        ui::caption(page.canvas, ui::cut_top(room, 44, 0), {},
                    phrase(is_win() ? "results.won" : "results.lost"), 32, page.accent);
        ui::caption(page.canvas, ui::cut_top(room, 76, 0), {}, lang::number(shown), 58, ui::palette::gold);

        const Box line = ui::cut_top(room, 28);
        if (run_.is_autoplay()) {
            ui::caption(page.canvas, line, "robot", phrase("results.computer"), 18, ui::palette::quiet_text);
        } else if (is_record()) {
            ui::caption(page.canvas, line, "star", phrase("results.record"), 21, ui::palette::text);
        } else if (run_.best() > score) {
            ui::caption(page.canvas, line, "crown",
                        context_.language("results.short", lang::number(run_.best() - score)), 18,
                        ui::palette::quiet_text);
        }
    }

    void draw_figures(const ui::Page& page, Box box) const {
        const auto figures = run_.game().summary();
        ui::well(page, box);
        const ui::Grid cells{box.grown(-8), figures.size()};
        for (std::size_t index = 0; index < figures.size(); ++index) {
            draw_readout(page.canvas, cells[index], phrase(figures[index].label), figures[index].value);
        }
    }

    void draw_name(const ui::Page& page, Box row, const Standing& standing) {
        Box rank = ui::cut_left(row, 150);
        if (standing.rank <= 3) draw_rank(page.canvas, ui::cut_left(rank, 40, 0), standing.rank);
        ui::caption(page.canvas, rank, {}, context_.language("results.rank", std::to_string(standing.rank)),
                    21, ui::palette::text);
        name_field_ = row;
        ui::button(page, row,
                   {"name", "pencil", standing.name.empty() ? phrase("name.title") : standing.name},
                   [this] { open_name_entry(context_); });
    }

    void draw_actions(const ui::Page& page, Box room) {
        const bool can_play_on = run_.game().can_play_on();
        if (can_play_on) {
            ui::button(page, ui::cut_top(room, 54, 12), {"continue", "play", phrase("results.play-on"), true},
                       [this] {
                           run_.play_on();
                           context_.screens.pop();
                       });
        }
        ui::button(page, ui::cut_left(room, 200, 12),
                   {"retry", "retry", phrase("results.retry"), !can_play_on},
                   [this, selection = run_.selection()] { start_playing(context_, selection); });
        ui::button(page, ui::cut_right(room, 60, 12), {"scores", "trophy"},
                   [this] { open_scores(context_, run_.selection()); });
        ui::button(page, room, {"menu", "home", phrase("menu.title")}, [this] { back(); });
    }

    Run& run_;
    std::optional<Standing> standing_;
    Box name_field_;
    int guard_ = mash_guard_ticks;
    gfx::Effects effects_;
};

}  // namespace

void open_results(Context& context) {
    context.screens.push(std::make_unique<ResultsScreen>(context));
}

}  // namespace arcade::shell
