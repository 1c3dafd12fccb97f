#include <algorithm>
#include <deque>
#include <string>
#include <vector>

#include "arcade/assets/assets.hpp"
#include "platform/web/bridge.hpp"

// The assets are downloaded rather than embedded, so that the large ones can follow the menu.
namespace {

std::deque<std::string> asset_names;
std::vector<arcade::assets::File> asset_files;

}  // namespace

std::span<const arcade::assets::File> arcade::assets::all() {
    return asset_files;
}

void game_set_asset(const char* name, const char* bytes, std::size_t size) {
    auto file =
        std::ranges::lower_bound(asset_files, std::string_view(name), {}, &arcade::assets::File::name);
    if (file == asset_files.end() || file->name != name)
        file = asset_files.insert(file, {asset_names.emplace_back(name)});
    file->bytes = {bytes, size};
}
