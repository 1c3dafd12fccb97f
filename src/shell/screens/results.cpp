#include <nlohmann/json.hpp>

#include "arcade/gfx/easing.hpp"
#include "arcade/gfx/effects.hpp"
#include "arcade/ui/surfaces.hpp"
#include "arcade/ui/widgets.hpp"
#include "shell/hud/readouts.hpp"
#include "shell/parts/decor.hpp"
#include "shell/parts/verdict.hpp"
#include "shell/replays/challenge.hpp"
#include "shell/screens/screens.hpp"

namespace arcade::shell {
namespace {

/// A player still mashing the game's controls must stop for this long before they work the results.
constexpr int mash_guard_ticks = 30;
/// For this long after the name is closed, an input method may yet deliver the draft that Done has taken.
constexpr int late_draft_ticks = 10;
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

/// Nothing for a run that a code could not start: one from a start point, or taken over on the way.
std::optional<std::string> code_for(const Run& run, game::Catalog catalog) {
    const RunPlan& plan = run.plan();
    if (plan.kind == RunPlan::Kind::taken_over || !starts_from_the_beginning(run.host(), plan.spec))
        return std::nullopt;
    return code_of({run.selection(), plan.spec.seed, run.simulation().score()}, catalog);
}

/// The heights of the dialog's rows, each of which is followed by `gap`.
struct ResultRows {
    float heading, score, figures, button, gap;
};
constexpr ResultRows roomy_rows{42, 72, 70, 52, 12};
constexpr ResultRows tight_rows{32, 42, 54, ui::touch_size, 5};

class ResultsScreen final : public Screen {
public:
    ResultsScreen(ScreenBasics basics, Run& run, ResultsNeeds needs, bool are_news)
        : Screen(basics, run.simulation().can_keep_playing() ? "continue" : "retry"),
          run_(run),
          needs_(needs),
          verdict_(judged()),
          code_(code_for(run, needs.catalog)) {
        ResultsScreen::refresh();
        if (!are_news) return;
        if (verdict_.beats_a_record || verdict_.is_win) {
            for (const game::Descriptor& game : needs.catalog) throw_confetti(game.theme.accent);
        }
        needs.feedback.play(verdict_.beats_a_record ? "ui/record"
                            : verdict_.is_win       ? "ui/win"
                                                    : "ui/lose",
                            sound::Priority::vital);
    }

    std::string_view name() const override { return "results"; }
    const game::Descriptor* game() const override { return &run_.selection().game(); }
    std::optional<std::string> challenge() const override { return code_; }

    void describe(nlohmann::json& detail) const override {
        detail = {{"heading", phrase(verdict_.heading)},
                  {"comparison", comparison()},
                  {"rank", nullptr},
                  {"name", nullptr}};
        if (standing_) detail.update({{"rank", standing_->rank}, {"name", standing_->name}});
        for (const game::Figure& figure : run_.view().summary())
            detail["figures"][phrase(figure.label)] = figure.value;
    }

    void compose(ui::Page page, float blend) override {
        DialogBackground{&run_, needs_.prompts}.draw(page, *game(), arrival());
        ease_in(page);

        const ResultRows rows = page.bounds.height >= height_of(roomy_rows) + 60 ? roomy_rows : tight_rows;
        const float height = height_of(rows);
        const bool has_emblem = (verdict_.is_record || verdict_.is_win) && page.bounds.height >= height + 160;
        if (has_emblem) page.bounds = page.bounds.moved({0, 48});
        const Vec2 emblem{page.bounds.centre().x, page.bounds.centre().y - height / 2 - 68};
        if (has_emblem && verdict_.is_record)
            page.canvas.sprite("shell/rays", emblem, {340, 340}, {.tint = ui::palette::gold});
        effects_.draw(page.canvas.shifted(emblem), blend);
        Box room = ui::dialog(page, {460, height});
        if (has_emblem) draw_emblem(page, emblem);

        draw_score(page, room, rows);
        draw_figures(page, ui::cut_top(room, rows.figures, rows.gap), run_.view().summary(), language_);
        if (standing_) draw_name(page, ui::cut_top(room, ui::touch_size, rows.gap), *standing_);
        draw_actions(page, room, rows);
        draw_replay_actions(page, ui::cut_top(room, ui::touch_size, rows.gap));
        draw_sharing(page, room);
    }

    void wish(Wishes& wishes) const override {
        wishes.music_paused = true;
        // Typing goes straight into the name; but asking for text would raise a tablet's keyboard.
        if (takes_typing() && needs_.prompts.device() != Device::touch) wishes.text_field = name_field_;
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
            event.phase == Phase::down && needs_.window.ticks_since_pointer_down < mash_guard_ticks;
        if (is_mashing) guard_ = mash_guard_ticks;
        return is_mashing;
    }

    void type(const TextEvent& event) override {
        if (takes_typing() && !event.text.empty() && event.text != " ") ask_name(event);
    }

    void back() override { ask(request::Menu{}); }

    void refresh() override {
        const auto entries = needs_.store.top_ten(run_.selection().table());
        const auto own = std::ranges::find(entries, run_.id(), &store::Entry::id);
        standing_.reset();
        if (own != entries.end())
            standing_ = {static_cast<std::size_t>(own - entries.begin()) + 1, own->name};
        verdict_ = judged();
    }

private:
    struct Standing {
        std::size_t rank;
        std::string name;
    };

    float height_of(const ResultRows& rows) const {
        const float name = standing_ ? ui::touch_size + rows.gap : 0;
        const float keep_playing = run_.simulation().can_keep_playing() ? rows.button + 6 + rows.gap : 0;
        return rows.heading + 20 + rows.score + 24 + rows.figures + rows.button + 2 * ui::touch_size +
               4 * rows.gap + name + keep_playing;
    }

    bool takes_typing() const { return standing_ && guard_ == 0 && deaf_ticks_ == 0; }

    void tick() override {
        guard_ = std::max(0, guard_ - 1);
        deaf_ticks_ = std::max(0, deaf_ticks_ - 1);
        effects_.tick();
        if (age_ <= afterglow_ticks) run_.tick({}, needs_.feedback.cues);
    }

    bool is_moving() const override {
        return guard_ > 0 || deaf_ticks_ > 0 ||
               age_ <= (verdict_.is_record || verdict_.is_win ? confetti_ticks : afterglow_ticks);
    }

    Verdict judged() const {
        return {run_, needs_.store.top_ten(run_.selection().table()), needs_.store.is_unsaved()};
    }
    std::string comparison() const { return language_(verdict_.comparison, lang::number(verdict_.gap)); }
    std::string player() const { return standing_ ? standing_->name : needs_.player_name.get(); }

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
        const auto keep = [this](const std::string& name) {
            needs_.player_name.set(name);
            needs_.store.rename(run_.id(), name);
        };
        ask(request::Text{game(), "name", "name.title", player(), longest_name, keep, typed});
        deaf_ticks_ = late_draft_ticks;
    }

    void draw_score(const ui::Page& page, Box& room, const ResultRows& rows) const {
        const Score score = run_.simulation().score();
        const double counted = gfx::ease_out(gfx::progress(static_cast<float>(age_), count_up_ticks));
        const Score shown = counted < 1 ? static_cast<Score>(static_cast<double>(score) * counted) : score;
        ui::line(page.canvas, ui::cut_top(room, rows.heading, 0), phrase(verdict_.heading),
                 {.size = 0.77F * rows.heading, .color = page.accent});
        ui::line(page.canvas, ui::cut_top(room, 20, 0), run_.title(language_),
                 {.size = 16, .color = ui::palette::quiet_text});
        ui::line(page.canvas, ui::cut_top(room, rows.score, 0), lang::number(shown),
                 {.size = 0.78F * rows.score, .color = ui::palette::gold});
        ui::caption(page.canvas, ui::cut_top(room, 24, rows.gap), verdict_.icon, comparison(), 18,
                    ui::palette::text);
    }

    void draw_name(const ui::Page& page, Box row, const Standing& standing) {
        Box rank = ui::cut_left(row, 150);
        if (standing.rank <= 3) draw_rank(page.canvas, ui::cut_left(rank, 40, 0), standing.rank);
        ui::caption(page.canvas, rank, {}, language_("results.rank", std::to_string(standing.rank)), 21,
                    ui::palette::text);
        name_field_ = row;
        ui::button(page, row,
                   {"name", "pencil", standing.name.empty() ? phrase("name.title") : standing.name},
                   [this] { ask_name({}); });
    }

    void draw_actions(const ui::Page& page, Box& room, const ResultRows& rows) {
        const bool can_keep_playing = run_.simulation().can_keep_playing();
        if (can_keep_playing) {
            ui::button(page, ui::cut_top(room, rows.button + 6, rows.gap),
                       {.id = "continue",
                        .icon = "play",
                        .label = phrase("results.keep-playing"),
                        .primary = true,
                        .detail = verdict_.is_win
                                      ? ""
                                      : language_("results.from-zero", run_.simulation().place(language_))},
                       [this] { ask(request::KeepPlaying{}); });
        }
        Box row = ui::cut_top(room, rows.button, rows.gap);
        ui::button(page, ui::cut_left(row, row.width * 0.5F),
                   {"retry", "retry", phrase("results.retry"), !can_keep_playing},
                   [this] { ask(request::StartAgain{}); });
        ui::button(page, ui::cut_right(row, 54), {"scores", "trophy"},
                   [this] { ask(request::Scores{run_.selection()}); });
        ui::button(page, row, {"menu", "home", phrase("menu.title")}, [this] { back(); });
    }

    void draw_replay_actions(const ui::Page& page, Box row) {
        using enum request::Viewer::Opening;
        if (!verdict_.is_win) {
            ui::button(page, ui::cut_left(row, row.width * 0.5F),
                       {"what-got-me", "skull", phrase("results.what-got-me")},
                       [this] { watch(at_its_ending); });
        }
        ui::button(page, ui::cut_right(row, 54), {"send", "send"}, [this] {
            if (const auto run = needs_.replays.find(run_)) needs_.replays.send(*run);
        });
        ui::button(page, row, {"watch", "film", phrase("results.watch")}, [this] { watch(playing); });
    }

    void watch(request::Viewer::Opening opening) {
        if (auto run = needs_.replays.find(run_))
            ask(request::Viewer{std::make_shared<Watchable>(std::move(*run)), opening});
    }

    void draw_sharing(const ui::Page& page, Box row) {
        ui::button(page, code_ ? ui::cut_right(row, 54) : row,
                   {"share", "camera", code_ ? "" : phrase("results.share")}, [this] {
                       Postcard{run_, player(), verdict_.beats_a_record, code_}.save(needs_.files,
                                                                                     needs_.prompts);
                   });
        if (!code_) return;
        ui::button(page, row, {"code", "ticket", *code_}, [this] {
            needs_.files.machine.copy_challenge(*code_);
            needs_.feedback.notify("notice.code-copied", {}, "check");
        });
    }

    Run& run_;
    ResultsNeeds needs_;
    Verdict verdict_;
    std::optional<std::string> code_;
    std::optional<Standing> standing_;
    Box name_field_;
    int guard_ = mash_guard_ticks;
    int deaf_ticks_ = 0;
    gfx::Effects effects_;
};

}  // namespace

ScreenPointer make_results(ScreenBasics basics, Run& run, ResultsNeeds needs, bool are_news) {
    return std::make_unique<ResultsScreen>(basics, run, needs, are_news);
}

}  // namespace arcade::shell
