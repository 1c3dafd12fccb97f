#include "app/command_line.hpp"

#include <format>
#include <ranges>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "app/parse.hpp"
#include "arcade/core/paths.hpp"
#include "arcade/core/text.hpp"

namespace arcade::app {
namespace {

using Value = std::optional<std::string>;

/// Flags as typed, before they are checked.
struct Flags {
    Value game, mode, seed, window, language, data_folder, verify, replay;
    std::map<std::string, Value> of_games;
};

[[noreturn]] void refuse(std::string_view flag, std::string_view value, std::string_view valid) {
    throw UsageError(std::format("{} cannot be {:?}; valid values: {}", flag, value, valid));
}

template <class Items, class Name = std::identity>
std::string listed(const Items& items, Name name = {}) {
    return joined(items | std::views::transform(name), ", ");
}

/// The item that `value` names, in any letter case.
template <class Items, class Name = std::identity>
const auto& one_of(std::string_view flag, const std::string& value, const Items& items, Name name = {}) {
    const auto found = std::ranges::find_if(
        items, [&](const auto& item) { return equal_ignoring_case(std::invoke(name, item), value); });
    if (found == std::end(items)) refuse(flag, value, listed(items, name));
    return *found;
}

void pick_option(shell::Selection& selection, std::string_view id, const std::string& value) {
    const game::Option* option = game::find_by_id(selection.mode().options, id);
    if (option == nullptr) {
        throw UsageError(std::format("{} {} takes no --{}", selection.game().id, selection.mode().id, id));
    }
    selection.pick(id, one_of(std::format("--{}", id), value, option->values));
}

const game::Flag* flag_of(const game::Descriptor& game, std::string_view name) {
    const auto found = std::ranges::find(game.flags, name, &game::Flag::name);
    return found == game.flags.end() ? nullptr : &*found;
}

/// The game that `--game` names, or else the only one that takes a flag that was given.
const game::Descriptor* game_from(const Flags& flags, const game::FlagValues& given, game::Catalog catalog) {
    if (flags.game) return &one_of("--game", *flags.game, catalog, &game::Descriptor::id);
    for (const auto& flag : given) {
        const auto takes_it = [&](const game::Descriptor& game) {
            return flag_of(game, flag.first) != nullptr;
        };
        if (std::ranges::count_if(catalog, takes_it) == 1) return &*std::ranges::find_if(catalog, takes_it);
    }
    if (!flags.mode && given.empty()) return nullptr;
    const std::string stray = flags.mode ? "mode" : given.begin()->first;
    throw UsageError(
        std::format("--{} needs --game; valid values: {}", stray, listed(catalog, &game::Descriptor::id)));
}

std::string mode_from(const Flags& flags, const game::FlagValues& given, const game::Descriptor& game) {
    Value mode = flags.mode;
    for (const auto& [name, value] : given) {
        const game::Flag* flag = flag_of(game, name);
        if (flag == nullptr) throw UsageError(std::format("{} takes no --{}", game.id, name));
        if (value.empty() && !flag->value_name.empty() && flag->effect != game::Flag::Effect::picks_option)
            refuse("--" + name, "", std::format("{} ({})", flag->value_name, flag->help));
        if (flag->implied_mode.empty()) continue;
        if (mode && !equal_ignoring_case(*mode, flag->implied_mode))
            refuse(std::format("with --{}, --mode", name), *mode, flag->implied_mode);
        mode = flag->implied_mode;
    }
    return mode.value_or(std::string(game.flag_mode));
}

/// Takes the flags that pick an option out of `given`, and leaves the rest for the lobby.
shell::Selection selection_from(const Flags& flags, game::FlagValues& given, const game::Descriptor& game) {
    const std::string mode = mode_from(flags, given, game);
    shell::Selection selection(game, one_of("--mode", mode, game.modes, &game::Mode::id));
    for (const game::Option& option : selection.mode().options)
        selection.pick(option.id, option.flag_default);
    for (const game::Flag& flag : game.flags) {
        if (flag.effect != game::Flag::Effect::picks_option) continue;
        if (const auto value = given.extract(std::string(flag.name)))
            pick_option(selection, flag.name, value.mapped());
    }
    return selection;
}

gfx::PixelSize window_from(std::string_view text) {
    const std::size_t cross = text.find_first_of("xX");
    const gfx::PixelSize size{to_number<int>(text.substr(0, cross)).value_or(0),
                              to_number<int>(text.substr(cross + 1)).value_or(0)};
    if (cross == std::string_view::npos || !is_window_size(size)) {
        refuse("--window", text,
               std::format("WIDTHxHEIGHT, each from {} to {}", smallest_window_side, largest_window_side));
    }
    return size;
}

std::uint64_t seed_from(std::string_view text) {
    const auto seed = to_number<std::uint64_t>(text);
    if (!seed) refuse("--seed", text, std::format("whole numbers from 0 to {}", UINT64_MAX));
    return *seed;
}

std::string usual_modes(game::Catalog catalog) {
    std::vector<std::string> modes;
    for (const game::Descriptor& game : catalog)
        modes.push_back(std::format("{} for {}", game.flag_mode, game.id));
    return listed(modes);
}

void declare_flags(CLI::App& parser, Flags& flags, CommandLine& line, game::Catalog catalog) {
    const auto valued = [&](const std::string& name, Value& value, const std::string& type,
                            const std::string& help) {
        parser
            .add_option_function<std::string>(
                name, [&value](const std::string& text) { value = text; }, help)
            ->type_name(type)
            ->expected(0, 1)  // A missing value is refused like a wrong one, with the valid values.
            ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    };
    parser.set_help_flag("-h,--help", "Print this help and exit");
    parser.set_version_flag("--version", "Arcade Five " ARCADE_VERSION, "Print the version and exit");
    valued("--game", flags.game, "NAME", "Start a run at once: " + listed(catalog, &game::Descriptor::id));
    valued("--mode", flags.mode, "NAME", "The game's mode; unless named, " + usual_modes(catalog));
    for (const game::Descriptor& game : catalog) {
        for (const game::Flag& flag : game.flags) {
            const auto [entry, is_new] = flags.of_games.try_emplace(std::string(flag.name));
            if (!is_new) continue;
            if (flag.value_name.empty()) {
                parser.add_flag_callback(
                    "--" + entry->first, [&value = entry->second] { value = ""; }, std::string(flag.help));
            } else {
                valued("--" + entry->first, entry->second, std::string(flag.value_name),
                       std::string(flag.help));
            }
        }
    }
    parser.add_flag("--continue", line.launch.continues, "Open the run that was saved last, paused");
    valued("--challenge", line.launch.challenge, "CODE",
           "Start the game, mode, options and seed of a challenge code");
    valued("--replay", flags.replay, "FILE", "Open a sent run in the viewer");
    parser.add_option_function<std::string>(
        "FILE",
        [&flags](const std::string& word) {
            if (std::error_code unreadable; !exists(path_of(word), unreadable))
                throw CLI::ValidationError(word, "is neither a flag nor a file");
            flags.replay = word;
        },
        "The same as --replay FILE");
    valued("--seed", flags.seed, "N", "The seed of every run in this launch");
    parser.add_flag("--autoplay", line.launch.autoplay, "Let the computer play; it earns no score");
    valued("--window", flags.window, "WxH", "The window's size for this launch");
    parser.add_flag("--fullscreen", line.launch.fullscreen, "Fill the screen for this launch");
    valued("--lang", flags.language, "CODE", "The language for this launch: " + listed(lang::codes));
    valued("--data-dir", flags.data_folder, "DIR", "Keep arcade5.db in DIR");
    parser.add_flag("--scores", line.prints_scores, "Print the high scores as JSON and exit");
    valued("--verify", flags.verify, "FILE",
           "Play a sent run, or those of a data file, print the results and exit");
    valued("--script", line.script, "FILE", "Run a test script with no display; - reads standard input");
}

std::string flag_names(const CLI::App& parser) {
    std::vector<std::string> names;
    for (const CLI::Option* option : parser.get_options()) names.push_back(option->get_name());
    return listed(names);
}

}  // namespace

CommandLine parse_command_line(std::vector<std::string> arguments, game::Catalog catalog) {
    CommandLine line;
    Flags flags;
    CLI::App parser("Arcade Five: five games in one window. With no flags it opens the menu.", "arcade5");
    parser.allow_windows_style_options(false);  // Or a path that begins with / is taken for a flag there.
    declare_flags(parser, flags, line, catalog);
    try {
        std::ranges::reverse(arguments);  // As CLI11 takes them.
        parser.parse(arguments);
    } catch (const CLI::CallForHelp&) {
        return {.answer = parser.help()};
    } catch (const CLI::CallForVersion& version) {
        return {.answer = std::format("{}\n", version.what())};
    } catch (const CLI::ParseError& error) {
        throw UsageError(std::format("{}; valid flags: {}", error.what(), flag_names(parser)));
    }
    for (const auto& [name, value] : flags.of_games) {
        if (value) line.launch.flags.emplace(name, *value);
    }
    if (const auto* game = game_from(flags, line.launch.flags, catalog))
        line.launch.start = selection_from(flags, line.launch.flags, *game);
    const std::array openings{line.launch.start.has_value(), line.launch.continues,
                              line.launch.challenge.has_value(), flags.replay.has_value()};
    if (std::ranges::count(openings, true) > 1)
        throw UsageError("give only one of a game, --continue, --challenge and --replay");
    if (flags.replay == "") refuse("--replay", "", "the path of a sent run");
    if (flags.replay) line.launch.replay = path_of(*flags.replay);
    if (flags.verify == "") refuse("--verify", "", "the path of a sent run or a data file");
    if (flags.verify) line.file_to_verify = path_of(*flags.verify);
    if (flags.seed) line.launch.seed = seed_from(*flags.seed);
    if (flags.language) line.launch.language = one_of("--lang", *flags.language, lang::codes);
    if (flags.window) line.window = window_from(*flags.window);
    if (flags.data_folder == "") refuse("--data-dir", "", "the path of a folder");
    if (line.script == "") refuse("--script", "", "the path of a file, or - for standard input");
    if (flags.data_folder) line.data_folder = path_of(*flags.data_folder);
    return line;
}

}  // namespace arcade::app
