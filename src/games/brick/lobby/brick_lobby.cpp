#include "games/brick/lobby/brick_lobby.hpp"

#include <utility>

#include <fmt/format.h>
#include <utf8.h>

#include "arcade/game/stored_values.hpp"
#include "games/brick/lobby/runs.hpp"
#include "games/brick/screens/screens.hpp"

namespace arcade::brick {
namespace {

/// By `Refusal::Cause`.
constexpr auto cause_phrases = std::to_array<std::string_view>({
    "brick.refusal.unreadable",
    "brick.refusal.too-large",
    "brick.refusal.too-many-levels",
    "brick.refusal.not-a-set",
    "brick.refusal.cut-off",
    "brick.refusal.expected-level",
    "brick.refusal.expected-bricks",
    "brick.refusal.expected-bonus",
    "brick.refusal.too-few-rows",
});

std::string complaint(const std::filesystem::path& file, Refusal refusal, const lang::Language& language) {
    const std::string line =
        refusal.line == 0 ? "" : language("brick.refusal.line", std::to_string(refusal.line));
    return utf8::replace_invalid(utf8_of(file)) + line +
           language(cause_phrases.at(static_cast<std::size_t>(refusal.cause)));
}

std::size_t first_changed_level(const LevelSet& before, const LevelSet& after) {
    const auto changed = std::ranges::mismatch(before.levels, after.levels).in2;
    return std::min(static_cast<std::size_t>(changed - after.levels.begin()), after.levels.size() - 1);
}

}  // namespace

BrickLobby::BrickLobby(game::Services& services, std::vector<std::filesystem::path> folders)
    : services_(services), library_(services.shelf(), std::move(folders)) {}

SharedSet BrickLobby::set_in(const Choices& choices) {
    return library_.find(game::chosen(choices, "set", Library::our_id));
}

std::unique_ptr<game::Game> BrickLobby::start(const RunOptions& options) {
    const SharedSet set = set_in(options.choices);
    if (!set && !options.resume_point.empty()) throw std::runtime_error("the run's level set is gone");
    playing_ = options.mode == levels_mode ? set : nullptr;
    return start_run(options, set ? set : our_set());
}

void BrickLobby::repair(std::string_view mode, Choices& choices) {
    if (mode != levels_mode) return;
    if (!set_in(choices)) {
        choices["set"] = Library::our_id;
        choices.erase("level");
    }
    const std::size_t level = first_level(choices, levels_open_in(*set_in(choices), services_));
    choices["level"] = std::to_string(level + 1);
}

std::string BrickLobby::describe(std::string_view /*mode*/, const Choices& choices, std::string_view option) {
    const lang::Language& language = services_.language();
    const SharedSet set = set_in(choices);
    if (!set) return language("brick.set.gone");
    if (option == "set") return name_of(*set, language);
    return language("brick.from-level", std::to_string(first_level(choices, set->levels.size()) + 1));
}

void BrickLobby::open_chooser(std::string_view /*mode*/, const Choices& choices, std::string_view option) {
    const SharedSet set = set_in(choices);
    if (option == "set" || !set)
        return open_set_list(services_, library_, game::chosen(choices, "set", Library::our_id));
    open_level_map(services_, set, first_level(choices, levels_open_in(*set, services_)));
}

void BrickLobby::take_flags(const game::FlagValues& flags, std::string_view mode, Choices& choices) {
    for (const char* flag : {"levels", "stage"}) {
        if (flags.contains(flag) && mode != levels_mode)
            throw std::invalid_argument(fmt::format("--{} needs --mode levels", flag));
    }
    if (flags.contains("levels")) {
        const std::filesystem::path file = path_of(flags.at("levels"));
        FileWatch watch(file);
        const Library::Added added = library_.open(file);
        if (const auto* refusal = std::get_if<Refusal>(&added))
            throw std::runtime_error(complaint(file, *refusal, lang::Language("en")));
        watched_ = Watched{std::move(watch), std::get<Library::Entry>(added)};
        choices["set"] = watched_->entry.id;
    }
    if (flags.contains("stage")) {
        const std::size_t count = set_in(choices)->levels.size();
        if (!game::number_in(flags.at("stage"), std::size_t{1}, count)) {
            throw std::invalid_argument(
                fmt::format("--stage: {} is not a level; valid values: 1 to {}", flags.at("stage"), count));
        }
        choices["level"] = flags.at("stage");
    }
}

void BrickLobby::take_drop(game::Paths paths) {
    std::optional<std::string> first_id;
    for (const std::filesystem::path& file : paths) {
        const Library::Added added = library_.keep(file);
        if (const auto* refusal = std::get_if<Refusal>(&added)) {
            services_.notify("brick.refusal", complaint(file.filename(), *refusal, services_.language()));
        } else if (!first_id) {
            first_id = std::get<Library::Entry>(added).id;
        }
    }
    if (first_id) services_.start_run(levels_mode, {{"set", *first_id}, {"level", "1"}});
}

void BrickLobby::watch() {
    if (watched_ && playing_ == watched_->entry.set && watched_->watch.has_changed()) reload(*watched_);
}

void BrickLobby::reload(Watched& watched) {
    const Library::Added added = library_.open(watched.watch.file());
    if (const auto* refusal = std::get_if<Refusal>(&added)) {
        return services_.notify("brick.refusal",
                                complaint(watched.watch.file().filename(), *refusal, services_.language()));
    }
    const Library::Entry before = std::exchange(watched.entry, std::get<Library::Entry>(added));
    playing_ = watched.entry.set;
    if (watched.entry.id == before.id) return;
    const std::string level = std::to_string(first_changed_level(*before.set, *playing_) + 1);
    services_.start_run(levels_mode, {{"set", watched.entry.id}, {"level", level}});
    services_.notify("brick.reloaded", watched.entry.set->name);
}

}  // namespace arcade::brick
