#include "games/brick/lobby/lobby.hpp"

#include <format>
#include <ranges>
#include <utility>

#include <utf8.h>

#include "arcade/core/choices.hpp"
#include "arcade/core/paths.hpp"
#include "games/brick/descriptor.hpp"
#include "games/brick/lobby/progress.hpp"
#include "games/brick/screens/screens.hpp"
#include "games/brick/start_point.hpp"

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

BrickLobby::BrickLobby(const game::Services& services, std::vector<std::filesystem::path> folders)
    : services_(services), library_(services.shelf, std::move(folders)) {}

SharedSet BrickLobby::set_in(const Choices& choices) {
    const SetLibrary::Entry* entry = library_.find(chosen_set_id(choices));
    return entry == nullptr ? nullptr : entry->set;
}

void BrickLobby::repair(std::string_view mode, Choices& choices) {
    if (mode != levels_mode) return;
    if (!set_in(choices)) {
        choices["set"] = our_set_id;
        choices.erase("level");
    }
    const std::size_t level = first_level(choices, levels_open_in(*set_in(choices), services_.records));
    choices["level"] = std::to_string(level + 1);
}

void BrickLobby::complete(RunSpec& spec) {
    if (spec.mode != levels_mode || set_held_by(spec)) return;
    const SetLibrary::Entry* entry = library_.find(chosen_set_id(spec.choices));
    if (entry == nullptr) throw std::runtime_error("the run's level set is gone");
    spec.levels = entry->text;
    library_.remember_name(*entry);
}

std::string BrickLobby::describe(std::string_view /*mode*/, const Choices& choices, std::string_view option) {
    if (option == "set") return library_.name_of(chosen_set_id(choices), services_.language);
    return services_.language("brick.from-level", std::to_string(first_level(choices, most_levels) + 1));
}

void BrickLobby::open_chooser(std::string_view /*mode*/, const Choices& choices, std::string_view option) {
    const SharedSet set = set_in(choices);
    if (option == "set" || !set) return open_set_list(services_, library_, chosen_set_id(choices));
    open_level_map(services_, set, library_.name_of(chosen_set_id(choices), services_.language),
                   first_level(choices, levels_open_in(*set, services_.records)));
}

std::vector<std::string> BrickLobby::values_of(std::string_view option) {
    if (option != "set") return {};
    return library_.entries() | std::views::transform(&SetLibrary::Entry::id) |
           std::ranges::to<std::vector>();
}

void BrickLobby::take_flags(const game::FlagValues& flags, RunSpec& spec) {
    for (const char* flag : {"levels", "stage"}) {
        if (flags.contains(flag) && spec.mode != levels_mode)
            throw std::invalid_argument(std::format("--{} needs --mode levels", flag));
    }
    if (flags.contains("levels")) {
        const std::filesystem::path file = path_of(flags.at("levels"));
        FileWatch watch(file);
        const SetLibrary::Added added = library_.open(file);
        if (const auto* refusal = std::get_if<Refusal>(&added))
            throw std::runtime_error(complaint(file, *refusal, lang::Language("en")));
        watched_ = Watched{std::move(watch), std::get<SetLibrary::Entry>(added)};
        spec.choices["set"] = watched_->entry.id;
    }
    if (flags.contains("stage")) {
        repair(spec.mode, spec.choices);
        const std::size_t count = set_in(spec.choices)->levels.size();
        if (!number_in(flags.at("stage"), std::size_t{1}, count)) {
            throw std::invalid_argument(
                std::format("--stage: {} is not a level; valid values: 1 to {}", flags.at("stage"), count));
        }
        spec.choices["level"] = flags.at("stage");
    }
}

void BrickLobby::take_drop(game::Paths paths) {
    std::optional<std::string> first_id;
    for (const std::filesystem::path& file : paths) {
        const SetLibrary::Added added = library_.keep(file);
        if (const auto* refusal = std::get_if<Refusal>(&added)) {
            services_.dialogs.notify("brick.refusal",
                                     complaint(file.filename(), *refusal, services_.language));
        } else if (!first_id) {
            first_id = std::get<SetLibrary::Entry>(added).id;
        }
    }
    if (first_id) services_.navigation.start_run(levels_mode, {{"set", *first_id}, {"level", "1"}});
}

void BrickLobby::watch(const RunSpec& running) {
    if (watched_ && chosen_set_id(running.choices) == watched_->entry.id && watched_->watch.has_changed())
        reload(*watched_);
}

void BrickLobby::reload(Watched& watched) {
    const SetLibrary::Added added = library_.open(watched.watch.file());
    if (const auto* refusal = std::get_if<Refusal>(&added)) {
        return services_.dialogs.notify(
            "brick.refusal", complaint(watched.watch.file().filename(), *refusal, services_.language));
    }
    const SetLibrary::Entry before = std::exchange(watched.entry, std::get<SetLibrary::Entry>(added));
    if (watched.entry.id == before.id) return;
    const std::string level = std::to_string(first_changed_level(*before.set, *watched.entry.set) + 1);
    services_.navigation.start_trial({{"set", watched.entry.id}, {"level", level}});
    services_.dialogs.notify("brick.reloaded", watched.entry.name);
}

std::unique_ptr<game::Lobby> make_lobby(const game::Services& services) {
    return std::make_unique<BrickLobby>(services, usual_set_folders());
}

}  // namespace arcade::brick
