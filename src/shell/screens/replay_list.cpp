#include <format>

#include <nlohmann/json.hpp>
#include <utf8.h>

#include "arcade/core/paths.hpp"
#include "arcade/ui/header.hpp"
#include "arcade/ui/surfaces.hpp"
#include "shell/parts/decor.hpp"
#include "shell/parts/run_list.hpp"
#include "shell/screens/screens.hpp"

namespace arcade::shell {
namespace {

constexpr std::string_view best_tab = "best";
constexpr std::string_view latest_tab = "latest";
constexpr std::string_view pinned_tab = "pinned";
constexpr std::string_view files_tab = "files";

std::string watch_id(std::size_t index) {
    return std::format("watch-{}", index + 1);
}

/// The runs that can be watched: one top ten's, the latest, the pinned, and those in files.
class ReplayListScreen final : public Screen {
public:
    ReplayListScreen(ScreenBasics basics, Selection selection, ReplayLibrary& library, store::Store& store,
                     Machine& machine)
        : Screen(basics, "list"),
          selection_(std::move(selection)),
          library_(library),
          store_(store),
          machine_(machine),
          list_(watch_id, focus_) {
        show(best_tab);
        if (runs_.empty()) show(latest_tab);
        if (!runs_.empty()) focus_.set(watch_id(0));
    }

    std::string_view name() const override { return "replays"; }

    void describe(nlohmann::json& detail) const override {
        detail = {{"list", tab_}, {"runs", nlohmann::json::array()}, {"files", nlohmann::json::array()}};
        for (const Watchable& run : runs_) {
            const store::StoredRun& row = run.recording.run;
            detail["runs"].push_back({{"game", row.plan.spec.game},
                                      {"mode", row.plan.spec.mode},
                                      {"seed", row.plan.spec.seed},
                                      {"score", row.state.score}});
        }
        for (const std::filesystem::path& file : files_) detail["files"].push_back(name_of(file));
    }

    void compose(ui::Page page, float /*blend*/) override {
        draw_night(page);
        ease_in(page);
        Box room = ui::dialog(page, {720, ui::header_height + 64 + RunList::height_for(SIZE_MAX)});
        ui::header(page, ui::cut_top(room, ui::header_height, 6), phrase("replays.title"),
                   [this] { back(); });
        std::vector<ui::Choice> tabs;
        for (const std::string_view tab : {best_tab, latest_tab, pinned_tab, files_tab})
            tabs.push_back({tab, phrase(dotted("replays", tab))});
        ui::choices(page, ui::cut_top(room, ui::touch_size), "list", tabs, tab_,
                    [this](std::string_view tab) { show(tab); });

        if (tab_ == files_tab && machine_.has_picker()) {
            return ui::button(page, ui::centred({280, 58}, room),
                              {"open", "folder", phrase("replays.open"), true},
                              [this] { machine_.open_picker(""); });
        }
        list_.draw(page, room, runs_.size() + files_.size(), phrase(dotted("replays.none", tab_)),
                   [&](Box box, std::size_t index) {
                       tab_ == files_tab ? draw_file(page, box, index) : draw_run(page, box, index);
                   });
    }

    void scroll(int steps) override { list_.scroll(steps); }

    void refresh() override {
        runs_.clear();
        files_ = tab_ == files_tab ? machine_.run_files() : std::vector<std::filesystem::path>{};
        for (store::Recording& recording : tab_ == best_tab     ? store_.best_recorded(selection_.table())
                                           : tab_ == latest_tab ? store_.latest_recorded()
                                           : tab_ == pinned_tab ? store_.pinned_recorded()
                                                                : std::vector<store::Recording>{}) {
            if (auto run = library_.watchable(std::move(recording))) runs_.push_back(std::move(*run));
        }
    }

private:
    static std::string name_of(const std::filesystem::path& file) {
        return utf8::replace_invalid(utf8_of(file.filename()));
    }

    void show(std::string_view tab) {
        tab_ = tab;
        list_.rewind();
        ReplayListScreen::refresh();
    }

    void draw_watch_button(ui::Page page, Box box, const RunList::Row& row, std::size_t index,
                           std::function<void()> watch) {
        const Box place = RunList::draw_row(page, box, row, false);
        ui::button(page, place,
                   {watch_id(index), "play", RunList::is_roomy(box) ? phrase("results.watch") : "", true},
                   std::move(watch));
    }

    void draw_run(const ui::Page& page, Box box, std::size_t index) {
        const auto& [recording, host, selection] = runs_[index];
        const store::StoredRun& row = recording.run;
        const std::string details = std::format("{} · {} · {}", runs_[index].title(language_),
                                                lang::duration(row.state.ticks), recording.local_day);
        const std::string heading =
            std::format("{} · {}", phrase(dotted(host->game().id, "name")), lang::number(row.state.score));
        draw_watch_button(page, box, {&host->game(), heading, details}, index, [this, id = row.id] {
            if (auto run = library_.find(id))
                ask(request::Viewer{std::make_shared<Watchable>(std::move(*run))});
        });
    }

    void draw_file(const ui::Page& page, Box box, std::size_t index) {
        const std::filesystem::path& file = files_[index];
        draw_watch_button(page, box, {nullptr, name_of(file.stem()), name_of(file.parent_path())}, index,
                          [this, file] { ask(request::OpenRunFile{file}); });
    }

    Selection selection_;
    ReplayLibrary& library_;
    store::Store& store_;
    Machine& machine_;
    RunList list_;
    std::string_view tab_;
    std::vector<Watchable> runs_;
    std::vector<std::filesystem::path> files_;
};

}  // namespace

ScreenPointer make_replay_list(ScreenBasics basics, const Selection& selection, ReplayLibrary& library,
                               store::Store& store, Machine& machine) {
    return std::make_unique<ReplayListScreen>(basics, selection, library, store, machine);
}

}  // namespace arcade::shell
