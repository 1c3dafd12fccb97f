#include "games/fruit/lobby/flags.hpp"

#include <format>

#include "arcade/core/paths.hpp"
#include "games/fruit/lobby/draft.hpp"

namespace arcade::fruit {
namespace {

/// Never empty: if no picture can be read, it throws the causes.
Pictures pictures_of_flag(const game::Services& services, std::string_view flag,
                          const std::filesystem::path& path, gfx::PictureBounds bounds) {
    Imported result;
    Import::begin(services.jobs, services.files.pictures(), {path}, bounds,
                  [&result](Imported imported) { result = std::move(imported); });
    services.jobs.finish();
    if (result.pictures.empty()) {
        std::string causes = std::format("--{}:", flag);
        for (const Remark& remark : result.remarks)
            causes += " " + services.language(remark.key, remark.value);
        throw std::runtime_error(causes);
    }
    for (const Remark& remark : result.remarks) services.dialogs.notify(remark.key, remark.value);
    return std::move(result.pictures);
}

[[noreturn]] void refuse_theme(const std::string& value, const ThemeStore& store) {
    std::string valid;
    for (const PictureSet& set : picture_sets) valid += std::format("{}, ", set.id);
    for (const ThemeRecord& record : store.records()) valid += std::format("{}, ", record.name);
    throw std::invalid_argument(
        std::format("--theme: \"{}\" is not one of {}or a folder of pictures", value, valid));
}

std::string theme_of_flag(const std::string& value, const game::Services& services, Themes& themes) {
    if (find_set(value)) return value;
    const auto& records = themes.store().records();
    if (const auto named = std::ranges::find(records, value, &ThemeRecord::name); named != records.end())
        return named->id;

    const std::filesystem::path path = path_of(value);
    std::error_code error;
    if (!path.has_parent_path() && !std::filesystem::exists(path, error)) refuse_theme(value, themes.store());
    OwnTheme theme{.name = name_of(path, most_name_characters)};
    std::ranges::move(pictures_of_flag(services, "theme", path, level_bounds), theme.slots.begin());
    return themes.lend(std::move(theme));
}

Picture background_of_flag(const std::string& value, const game::Services& services) {
    const std::filesystem::path path = path_of(value);
    if (is_folder(path))
        throw std::runtime_error(std::format("--background: {} is a folder, not a picture", value));
    return pictures_of_flag(services, "background", path, background_bounds).front();
}

}  // namespace

void apply_flags(const game::FlagValues& flags, const game::Services& services, Themes& themes,
                 Choices& choices) {
    if (flags.contains("tilt")) choices["tilt"] = "on";
    if (flags.contains("theme")) choices["theme"] = theme_of_flag(flags.at("theme"), services, themes);
    if (flags.contains("background"))
        themes.lend_background(background_of_flag(flags.at("background"), services));
}

}  // namespace arcade::fruit
