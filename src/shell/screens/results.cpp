#include "arcade/gfx/easing.hpp"
#include "arcade/gfx/effects.hpp"
#include "arcade/ui/surfaces.hpp"
#include "arcade/ui/widgets.hpp"
#include "shell/parts/decor.hpp"
#include "shell/parts/postcard.hpp"
#include "shell/screens/screens.hpp"
#include "shell/stage/readouts.hpp"
#include "shell/stage/stage.hpp"

namespace arcade::shell {
namespace {

/// A player still mashing the game's controls must stop for this long before they work the results.
constexpr int mash_guard_ticks = 30;
constexpr std::size_t longest_name = 8;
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
        was_entered_ = standing_.has_value();
        if (run_.has_beaten_record() || is_win()) {
            for (const game::Descriptor& game : context.catalog) throw_confetti(game.theme.accent);
        }
        context.play(run_.has_beaten_record() ? "ui/record"
                     : is_win()               ? "ui/win"
                                              : "ui/lose",
                     sound::Priority::vital);
    }

    std::string_view name() const override { return "results"; }
    const game::Descriptor* game() const override { return &run_.selection().game(); }

    void compose(ui::Page page, float blend) override {
        draw_behind_dialog(page, context_, *game(), arrival());
        ease_in(page);

        const float height = 312 + (standing_ ? 58.F : 0.F) + (run_.game().can_play_on() ? 66.F : 0.F);
        const bool has_emblem = (is_record() || is_win()) && page.bounds.height >= height + 200;
        if (has_emblem) page.bounds = page.bounds.moved({0, 48});
        const Vec2 emblem{page.bounds.centre().x, page.bounds.centre().y - height / 2 - 68};
        if (has_emblem && is_record())
            page.canvas.sprite("shell/rays", emblem, {340, 340}, {.tint = ui::palette::gold});
        effects_.draw(page.canvas.shifted(emblem), blend);
        Box room = ui::dialog(page, {460, height});
        if (has_emblem) draw_emblem(page, emblem);

        draw_score(page, room);
        draw_figures(page, ui::cut_top(room, 70, 12), run_.game().summary(), context_.language);
        if (standing_) draw_name(page, ui::cut_top(room, 46, 12), *standing_);
        draw_actions(page, room);
    }

    void wish(Wishes& wishes) const override {
        wishes.music_paused = true;
        // Typing goes straight into the name; but asking for text would raise a tablet's keyboard.
        if (standing_ && guard_ == 0 && context_.controls.last_device() != Device::touch)
            wishes.text_field = name_field_;
    }

    bool takes_press(const Press& press) override {
        if (guard_ == 0 || !press.action) return false;
        // Arrows do not prolong the wait, or a player in a hurry to reach a button would never get there.
        if (press.action == Action::fire || press.types) guard_ = mash_guard_ticks;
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
        if (standing_ && guard_ == 0 && !event.text.empty() && event.text != " ") ask_name(event);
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
        if (age_ <= afterglow_ticks) run_.tick({});
    }

    bool is_moving() const override {
        return guard_ > 0 || age_ <= (is_record() || is_win() ? confetti_ticks : afterglow_ticks);
    }
    void on_reveal() override { read_standing(); }

    bool is_win() const { return run_.game().outcome() == Outcome::won; }
    bool is_record() const { return standing_ && standing_->rank == 1; }

    void read_standing() {
        const auto entries = context_.store.top_ten(run_.selection().table());
        standing_.reset();
        const auto own = std::ranges::find(entries, run_.plan().id, &store::Entry::id);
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
        page.canvas.sprite("shell/trophy", at, {136, 136}, {.scale = {pop, pop}});
    }

    void ask_name(const TextEvent& typed) {
        const auto keep = [&context = context_](const std::string& name) {
            context.settings.player_name.set(name);
            context.store.rename(context.run->plan().id, name);
        };
        open_text_entry(
            context_, *game(),
            {"name", "name.title", context_.settings.player_name.get(), longest_name, keep, typed});
    }

    void draw_score(const ui::Page& page, Box& room) const {
        const Score score = run_.game().score();
        const double counted = gfx::ease_out(gfx::progress(static_cast<float>(age_), count_up_ticks));
        const Score shown = counted < 1 ? static_cast<Score>(static_cast<double>(score) * counted) : score;
        ui::line(page.canvas, ui::cut_top(room, 42, 0),
                 phrase(is_win()      ? "results.won"
                        : is_record() ? "results.record"
                                      : "results.lost"),
                 {.size = 32, .color = page.accent});
        ui::line(page.canvas, ui::cut_top(room, 22, 0), run_.title(),
                 {.size = 16, .color = ui::palette::quiet_text});
        ui::line(page.canvas, ui::cut_top(room, 72, 0), lang::number(shown),
                 {.size = 56, .color = ui::palette::gold});
        const auto [icon, words] = verdict();
        ui::caption(page.canvas, ui::cut_top(room, 28), icon, words, 18, ui::palette::text);
    }

    /// An icon, and how the score compares.
    std::pair<std::string_view, std::string> verdict() const {
        const Score lead = run_.game().score() - run_.record_to_beat();
        if (run_.is_autoplay()) return {"robot", phrase("results.computer")};
        if (!run_.ranks()) return {"target", phrase("results.unranked")};
        if (lead > 0 && !was_entered_) return {"warning", phrase("results.unsaved")};
        if (run_.record_to_beat() == 0)
            return {"star", phrase(lead > 0 ? "results.first" : "results.no-score")};
        if (lead == 0) return {"crown", phrase("results.tied")};
        return {"crown", context_.language(lead > 0 ? "results.ahead" : "results.short",
                                           lang::number(std::abs(lead)))};
    }

    void draw_name(const ui::Page& page, Box row, const Standing& standing) {
        Box rank = ui::cut_left(row, 150);
        if (standing.rank <= 3) draw_rank(page.canvas, ui::cut_left(rank, 40, 0), standing.rank);
        ui::caption(page.canvas, rank, {}, context_.language("results.rank", std::to_string(standing.rank)),
                    21, ui::palette::text);
        name_field_ = row;
        ui::button(page, row,
                   {"name", "pencil", standing.name.empty() ? phrase("name.title") : standing.name},
                   [this] { ask_name({}); });
    }

    void draw_actions(const ui::Page& page, Box room) {
        const bool can_play_on = run_.game().can_play_on();
        if (can_play_on) {
            ui::button(page, ui::cut_top(room, 54, 12),
                       {"continue", "play", phrase(is_win() ? "results.play-on" : "results.go-on"), true},
                       [this] {
                           run_.play_on();
                           context_.screens.pop();
                       });
        }
        ui::button(page, ui::cut_left(room, room.width * 0.42F),
                   {"retry", "retry", phrase("results.retry"), !can_play_on},
                   [this] { start_again(context_); });
        ui::button(page, ui::cut_right(room, 54), {"share", "camera"}, [this] { save_postcard(context_); });
        ui::button(page, ui::cut_right(room, 54), {"scores", "trophy"},
                   [this] { open_scores(context_, run_.selection()); });
        ui::button(page, room, {"menu", "home", phrase("menu.title")}, [this] { back(); });
    }

    Run& run_;
    std::optional<Standing> standing_;
    bool was_entered_ = false;
    Box name_field_;
    int guard_ = mash_guard_ticks;
    gfx::Effects effects_;
};

}  // namespace

void open_results(Context& context) {
    context.screens.push(std::make_unique<ResultsScreen>(context));
}

}  // namespace arcade::shell
