#include "games/fruit/lobby/flags.hpp"

#include <fmt/core.h>

#include "games/fruit/lobby/draft.hpp"

namespace arcade::fruit {
namespace {

std::filesystem::path path_in_flag(const std::string& value) {
    return std::u8string(value.begin(), value.end());
}

/// Never empty: if no picture can be read, it throws the causes.
std::vector<Picture> pictures_of_flag(game::Services& services, std::string_view flag,
                                      const std::filesystem::path& path, gfx::PictureBounds bounds) {
    Imported result;
    Import::begin(services, {path}, bounds, [&result](Imported imported) { result = std::move(imported); });
    services.jobs().finish();
    if (result.pictures.empty()) {
        std::string causes = fmt::format("--{}:", flag);
        for (const Remark& remark : result.remarks)
            causes += " " + services.language()(remark.key, remark.value);
        throw std::runtime_error(causes);
    }
    for (const Remark& remark : result.remarks) services.notify(remark.key, remark.value);
    return std::move(result.pictures);
}

[[noreturn]] void refuse_theme(const std::string& value, const Library& library) {
    std::string valid;
    for (const PictureSet& set : picture_sets) valid += fmt::format("{}, ", set.id);
    for (const ThemeRecord& record : library.records()) valid += fmt::format("{}, ", record.name);
    throw std::invalid_argument(
        fmt::format("--theme: \"{}\" is not one of {}or a folder of pictures", value, valid));
}

std::string theme_of_flag(const std::string& value, Wardrobe& wardrobe) {
    if (find_set(value)) return value;
    const auto& records = wardrobe.library().records();
    if (const auto named = std::ranges::find(records, value, &ThemeRecord::name); named != records.end())
        return named->id;

    const std::filesystem::path path = path_in_flag(value);
    std::error_code error;
    if (!path.has_parent_path() && !std::filesystem::exists(path, error))
        refuse_theme(value, wardrobe.library());
    OwnTheme theme{.name = name_of(path, most_name_characters)};
    std::ranges::move(pictures_of_flag(wardrobe.services(), "theme", path, level_bounds),
                      theme.slots.begin());
    return wardrobe.lend(std::move(theme));
}

Picture background_of_flag(const std::string& value, game::Services& services) {
    const std::filesystem::path path = path_in_flag(value);
    if (is_folder(path))
        throw std::runtime_error(fmt::format("--background: {} is a folder, not a picture", value));
    return pictures_of_flag(services, "background", path, background_bounds).front();
}

}  // namespace

void apply_flags(const game::FlagValues& flags, Wardrobe& wardrobe, Choices& choices) {
    if (flags.contains("tilt")) choices["tilt"] = "on";
    if (flags.contains("theme")) choices["theme"] = theme_of_flag(flags.at("theme"), wardrobe);
    if (flags.contains("background"))
        wardrobe.lend_background(background_of_flag(flags.at("background"), wardrobe.services()));
}

}  // namespace arcade::fruit
