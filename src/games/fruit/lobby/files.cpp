#include "games/fruit/lobby/files.hpp"

#include <algorithm>
#include <array>
#include <fstream>

#include <utf8.h>

#include "arcade/core/paths.hpp"
#include "arcade/gfx/picture_kind.hpp"

namespace arcade::fruit {
namespace {

/// Those that we can't read are here too, so that the player hears why their pictures are missing.
constexpr auto picture_extensions =
    std::to_array<std::string_view>({".jpg", ".jpeg", ".jfif", ".png", ".webp", ".gif", ".bmp", ".heic",
                                     ".heif", ".avif", ".tif", ".tiff", ".jxl"});

std::string in_lower_case(std::string text) {
    for (char& letter : text) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return text;
}

/// A text whose plain order is the natural order of names: every number in it is padded to one length.
std::string natural_key(const std::filesystem::path& path) {
    constexpr std::string_view digits = "0123456789";
    constexpr std::size_t padded_length = 24;
    std::string key = in_lower_case(utf8_of(path.stem()));
    for (std::size_t start = key.find_first_of(digits); start != std::string::npos;) {
        const std::size_t end = std::min(key.find_first_not_of(digits, start), key.size());
        const std::size_t padding = padded_length - std::min(end - start, padded_length);
        key.insert(start, padding, '0');
        start = key.find_first_of(digits, end + padding);
    }
    return key;
}

}  // namespace

Listing list_folder(const std::filesystem::path& folder) {
    Listing listing;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (is_litter(entry->path())) continue;
        std::error_code of_entry;
        if (entry->is_directory(of_entry)) {
            listing.folders.push_back(entry->path());
        } else if (looks_like_picture(entry->path())) {
            listing.pictures.push_back(entry->path());
        }
    }
    listing.is_shut = static_cast<bool>(error);
    sort_naturally(listing.folders);
    sort_naturally(listing.pictures);
    return listing;
}

bool looks_like_picture(const std::filesystem::path& file) {
    if (std::ranges::count(picture_extensions, in_lower_case(utf8_of(file.extension()))) > 0) return true;
    std::error_code error;
    if (!std::filesystem::is_regular_file(file, error)) return false;
    std::array<char, gfx::picture_signature_bytes> start{};
    std::ifstream stream(file, std::ios::binary);
    stream.read(start.data(), start.size());
    return gfx::picture_kind({start.data(), static_cast<std::size_t>(stream.gcount())}).has_value();
}

bool is_litter(const std::filesystem::path& file) {
    const std::string name = in_lower_case(utf8_of(file.filename()));
    return name.starts_with('.') || name == "thumbs.db" || name == "desktop.ini" || name == "__macosx";
}

bool is_folder(const std::filesystem::path& path) {
    std::error_code error;
    return std::filesystem::is_directory(path, error);
}

void sort_naturally(PathList& paths) {
    std::vector<std::pair<std::string, std::filesystem::path>> keyed;
    keyed.reserve(paths.size());
    for (auto& path : paths) keyed.emplace_back(natural_key(path), std::move(path));
    std::ranges::sort(keyed);
    std::ranges::transform(keyed, paths.begin(), [](auto& pair) { return std::move(pair.second); });
}

std::string name_of(const std::filesystem::path& path, std::size_t most) {
    const std::filesystem::path last = (path.has_filename() ? path : path.parent_path()).filename();
    std::u32string name = utf8::utf8to32(utf8::replace_invalid(utf8_of(last.empty() ? path : last)));
    if (name.size() > most)
        name = name.substr(0, most / 2) + U"…" + name.substr(name.size() - (most - 1) / 2);
    return utf8::utf32to8(name);
}

}  // namespace arcade::fruit
