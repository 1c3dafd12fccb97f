#include "arcade/lang/language.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "arcade/assets/assets.hpp"
#include "arcade/core/run.hpp"

namespace arcade::lang {

std::string_view code_for(std::span<const std::string> locales) {
    for (const std::string& locale : locales) {
        const auto mentions = [&](std::string_view part) { return locale.find(part) != std::string::npos; };
        if (locale.starts_with("en")) break;
        if (!locale.starts_with("zh")) continue;
        const bool traditional = std::ranges::any_of(std::array{"Hant", "TW", "HK", "MO"}, mentions);
        return traditional && !mentions("Hans") ? "zh-Hant" : "zh-Hans";
    }
    return "en";
}

Language::Language(std::string_view code) : code_(code) {
    for (const assets::File& file : assets::under(fmt::format("lang/{}/", code))) {
        phrases_.merge(nlohmann::json::parse(file.bytes).get<Phrases>());
    }
}

const std::string& Language::operator()(std::string_view key) const {
    const auto found = phrases_.find(key);
    if (found == phrases_.end()) throw std::logic_error(fmt::format("no {} phrase for {}", code_, key));
    return found->second;
}

std::string Language::operator()(std::string_view key, std::string_view value) const {
    return fmt::format(fmt::runtime((*this)(key)), value);
}

std::string number(std::int64_t value) {
    // fmt::group_digits takes every number for unsigned.
    const auto bits = static_cast<std::uint64_t>(value);
    return fmt::format("{}{}", value < 0 ? "-" : "", fmt::group_digits(value < 0 ? 0 - bits : bits));
}

std::string date(std::chrono::sys_days day) {
    const std::chrono::year_month_day parts(day);
    return fmt::format("{}-{:02}-{:02}", int{parts.year()}, unsigned{parts.month()}, unsigned{parts.day()});
}

std::string duration(std::int64_t ticks) {
    const std::int64_t seconds = ticks / ticks_per_second;
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

}  // namespace arcade::lang
