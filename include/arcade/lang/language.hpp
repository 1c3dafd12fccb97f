#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>

namespace arcade::lang {

inline constexpr std::array<std::string_view, 3> codes{"en", "zh-Hans", "zh-Hant"};

/// The code that best suits the system's locales (`zh_TW`, `fr`), given in order of preference.
[[nodiscard]] std::string_view code_for(std::span<const std::string> locales);

/// Every phrase of one language, from the files in `assets/lang/<code>/`.
class Language {
public:
    using Phrases = std::map<std::string, std::string, std::less<>>;

    explicit Language(std::string_view code);

    [[nodiscard]] const std::string& code() const { return code_; }
    [[nodiscard]] const Phrases& phrases() const { return phrases_; }

    /// The phrase for `key`. A missing one is a bug, and throws `std::logic_error`.
    [[nodiscard]] const std::string& operator()(std::string_view key) const;

    /// The phrase for `key`, with `value` in place of its `{}`.
    [[nodiscard]] std::string operator()(std::string_view key, std::string_view value) const;

private:
    std::string code_;
    Phrases phrases_;
};

/// 1234567 as "1,234,567", as all three languages write it.
[[nodiscard]] std::string number(std::int64_t value);

/// As "2027-01-30".
[[nodiscard]] std::string date(std::chrono::sys_days day);

/// A count of ticks as minutes and seconds: "2:05".
[[nodiscard]] std::string duration(std::int64_t ticks);

}  // namespace arcade::lang
