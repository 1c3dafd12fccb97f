#include "arcade/assets/assets.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

namespace arcade::assets {

std::span<const File> under(std::string_view prefix) {
    const auto start_of_name = [&](const File& file) { return file.name.substr(0, prefix.size()); };
    const auto files = all();
    const auto first = std::ranges::lower_bound(files, prefix, {}, start_of_name);
    return {first, std::ranges::upper_bound(files, prefix, {}, start_of_name)};
}

const File& get(std::string_view folder, std::string_view name) {
    const auto files = under(folder);
    const auto rest_of_name = [&](const File& file) { return file.name.substr(folder.size()); };
    const auto found = std::ranges::lower_bound(files, name, {}, rest_of_name);
    if (found == files.end() || rest_of_name(*found) != name) {
        throw std::logic_error(std::string("no asset named ").append(folder).append(name));
    }
    return *found;
}

}  // namespace arcade::assets
