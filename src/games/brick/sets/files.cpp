#include "games/brick/sets/files.hpp"

#include <cstdlib>
#include <format>
#include <fstream>
#include <sstream>

#include "arcade/assets/assets.hpp"
#include "arcade/core/choices.hpp"
#include "arcade/core/random.hpp"

namespace arcade::brick {
namespace {

namespace fs = std::filesystem;

/// At most `count` bytes. Only a regular file is opened, because a pipe could block for ever.
std::optional<std::string> first_bytes(const fs::path& file, std::size_t count) {
    std::error_code error;
    if (!fs::is_regular_file(file, error)) return {};
    std::ifstream stream(file, std::ios::binary);
    if (!stream) return {};
    std::string bytes(count, '\0');
    stream.read(bytes.data(), static_cast<std::streamsize>(count));
    bytes.resize(static_cast<std::size_t>(stream.gcount()));
    return stream.bad() ? std::nullopt : std::optional(std::move(bytes));
}

std::string variable_or(const char* name, const char* otherwise) {
    const char* value = std::getenv(name);
    return value != nullptr && *value != '\0' ? value : otherwise;
}

}  // namespace

const SharedSet& our_set() {
    static const SharedSet ours = [] {
        LevelSet set{.is_ours = true};
        for (const assets::File& world : assets::under("levels/brick/")) {
            const auto levels = std::get<std::vector<Level>>(parse_levels(world.bytes));
            set.levels.insert(set.levels.end(), levels.begin(), levels.end());
        }
        return std::make_shared<const LevelSet>(std::move(set));
    }();
    return ours;
}

std::string chosen_set_id(const Choices& choices) {
    return chosen(choices, "set", our_set_id);
}

SharedSet set_held_by(const RunSpec& spec) {
    const std::string id = chosen_set_id(spec.choices);
    if (id == our_set_id) return our_set();
    Parsed parsed = parse_levels(spec.levels);
    auto* levels = std::get_if<std::vector<Level>>(&parsed);
    if (levels == nullptr || fingerprint_of(*levels) != id) return nullptr;
    return std::make_shared<const LevelSet>(LevelSet{std::move(*levels)});
}

std::variant<std::string, Refusal> read_set_file(const fs::path& file) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(file, error);
    if (error) return Refusal{Refusal::Cause::unreadable};
    if (size > most_set_bytes) return Refusal{Refusal::Cause::too_large};
    std::optional<std::string> bytes = first_bytes(file, static_cast<std::size_t>(size));
    if (!bytes) return Refusal{Refusal::Cause::unreadable};
    return std::move(*bytes);
}

bool is_set_file(const fs::path& file) {
    return begins_like_a_set(first_bytes(file, 1024).value_or(""));
}

std::vector<fs::path> usual_set_folders() {
    std::vector<fs::path> folders;
    if (const fs::path home = variable_or("HOME", ""); !home.empty()) {
        folders = {home / ".lbreakouthd/levels", home / ".lgames/lbreakout2-levels"};
    }
    std::istringstream shares(variable_or("XDG_DATA_DIRS", "/usr/local/share:/usr/share"));
    for (std::string share; std::getline(shares, share, ':');) {
        for (const char* game : {"games/lbreakouthd", "lbreakouthd", "games/lbreakout2", "lbreakout2"}) {
            folders.push_back(fs::path(share) / game / "levels");
        }
    }
    return folders;
}

std::string fingerprint_of(const std::vector<Level>& levels) {
    // FNV-1a. Scores are stored under the result, so it must never change.
    std::uint64_t hash = 0xcbf29ce484222325U;
    const auto take = [&hash](const auto& bytes) {
        for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3U;
        hash = scrambled(hash);
    };
    for (const Level& level : levels) {
        take(level.author);
        take(level.title);
        take(level.bricks);
        take(level.bonuses);
    }
    return std::format("{:016x}", hash);
}

}  // namespace arcade::brick
