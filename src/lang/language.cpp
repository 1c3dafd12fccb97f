#include "arcade/lang/language.hpp"

#include <algorithm>
#include <format>
#include <stdexcept>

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
    for (const assets::File& file : assets::under(std::format("lang/{}/", code))) {
        phrases_.merge(nlohmann::json::parse(file.bytes).get<Phrases>());
    }
}

const std::string& Language::operator()(std::string_view key) const {
    const auto found = phrases_.find(key);
    if (found == phrases_.end()) throw std::logic_error(std::format("no {} phrase for {}", code_, key));
    return found->second;
}

std::string Language::operator()(std::string_view key, std::string_view value) const {
    return std::vformat((*this)(key), std::make_format_args(value));
}

std::string number(std::int64_t value) {
    std::string digits = std::to_string(value);
    for (auto at = std::ssize(digits) - 3; at > (value < 0 ? 1 : 0); at -= 3)
        digits.insert(digits.begin() + at, ',');
    return digits;
}

std::string date(std::chrono::sys_days day) {
    const std::chrono::year_month_day parts(day);
    return std::format("{}-{:02}-{:02}", int{parts.year()}, unsigned{parts.month()}, unsigned{parts.day()});
}

std::string duration(std::int64_t ticks) {
    const std::int64_t seconds = ticks / ticks_per_second;
    return std::format("{}:{:02}", seconds / 60, seconds % 60);
}

}  // namespace arcade::lang
