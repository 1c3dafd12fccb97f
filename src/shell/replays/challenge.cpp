#include "shell/replays/challenge.hpp"

#include <format>

#include <utf8.h>

#include "arcade/core/choices.hpp"
#include "arcade/core/identity.hpp"

// A code is digits of base 32: the game, the mode, each option that changes the play, the seed's length and
// the seed, the score, and a check. Games, modes and values go by their places, so new ones are added at the
// ends of their lists.
namespace arcade::shell {
namespace {

using Digits = std::vector<std::uint64_t>;

constexpr std::string_view alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// Spaces, dashes, quotes and stops, which a message puts in and around a code.
constexpr std::u32string_view padding =
    U"-_.,!\"'`*()"
    U"\u00a0\u200b\u2010\u2011\u2012\u2013\u2014\u2018\u2019\u201c\u201d\u2212\u3000\u3002\u300c\u300d\ufeff";
constexpr std::uint64_t base = 32;
constexpr std::size_t check_digits = 4;
constexpr std::size_t hash_digits = 5;
constexpr std::size_t most_digits_of_a_number = 13;
/// The largest prime of four digits. A remainder by it changes with any wrong digit, and any two neighbours
/// swapped.
constexpr std::uint64_t check_prime = 1'048'573;

/// How an open option's value is written.
enum Form : std::uint8_t { usual_form, number_form, hash_form };

std::uint64_t number_for(std::string_view text) {
    return std::stoull(hash_of(text), nullptr, 16);
}

/// With `count` digits; or, without one, with as few as it takes.
Digits digits_of(std::uint64_t number, std::optional<std::size_t> count = {}) {
    Digits digits;
    for (; count ? digits.size() < *count : number > 0; number /= base)
        digits.insert(digits.begin(), number % base);
    return digits;
}

void append(Digits& digits, const Digits& more) {
    digits.insert(digits.end(), more.begin(), more.end());
}

void append_with_length(Digits& digits, std::uint64_t number) {
    digits.push_back(digits_of(number).size());
    append(digits, digits_of(number));
}

/// It also covers what the digits stand for, so a version in which they mean something else refuses them.
Digits check_of(const Digits& digits, const game::Descriptor& game, const game::Mode& mode) {
    std::uint64_t remainder =
        number_for(std::format("{} {} {}", game.id, mode.id, game.revision)) % check_prime;
    for (const std::uint64_t digit : digits) remainder = (remainder * base + digit) % check_prime;
    return digits_of(remainder * (base * base * base * base) % check_prime, check_digits);
}

/// Throws `ChallengeFault::mistyped` where the digits run out or make no sense.
class DigitReader {
public:
    explicit DigitReader(std::span<const std::uint64_t> digits) : rest_(digits) {}

    std::uint64_t number(std::uint64_t count) {
        if (count > std::min(rest_.size(), most_digits_of_a_number)) throw ChallengeFault::mistyped;
        std::uint64_t value = 0;
        for (; count > 0; --count, rest_ = rest_.subspan(1)) value = value * base + rest_.front();
        return value;
    }
    std::uint64_t number_with_length() { return number(number(1)); }
    std::uint64_t rest() { return number(rest_.size()); }

    const auto& one_of(const auto& items) {
        const std::uint64_t place = number(1);
        if (place >= items.size()) throw ChallengeFault::mistyped;
        return items[static_cast<std::size_t>(place)];
    }

private:
    std::span<const std::uint64_t> rest_;
};

Digits digits_in(std::string_view text) {
    Digits digits;
    for (char32_t character : utf8::utf8to32(utf8::replace_invalid(std::string(without_link(text))))) {
        if (character >= U'！' && character <= U'～')
            character -= U'！' - U'!';  // As a Chinese input method types them.
        if (character >= U'a' && character <= U'z') character -= U'a' - U'A';
        if (character <= U' ' || padding.contains(character)) continue;
        if (character == U'O') character = U'0';
        if (character == U'I' || character == U'L') character = U'1';
        if (character == U'U') character = U'V';
        const auto digit =
            character < 0x80 ? alphabet.find(static_cast<char>(character)) : std::string_view::npos;
        if (digit == std::string_view::npos) throw ChallengeFault::mistyped;
        digits.push_back(digit);
    }
    return digits;
}

void write_value(Digits& digits, const game::Option& option, const std::string& value) {
    if (option.open_with_icon.empty())
        return digits.push_back(
            static_cast<std::uint64_t>(std::ranges::find(option.values, value) - option.values.begin()));
    if (value == option.values.front()) return digits.push_back(usual_form);
    const auto number = number_in<std::uint64_t>(value, 0, 1'000'000);
    const bool is_number = number && std::to_string(*number) == value;
    digits.push_back(is_number ? number_form : hash_form);
    is_number ? append_with_length(digits, *number)
              : append(digits, digits_of(number_for(value), hash_digits));
}

std::string read_value(DigitReader& reader, const game::Option& option, game::Lobby& lobby) {
    if (option.open_with_icon.empty()) return std::string(reader.one_of(option.values));
    const std::uint64_t form = reader.number(1);
    if (form == usual_form) return std::string(option.values.front());
    if (form == number_form) return std::to_string(reader.number_with_length());
    const Digits wanted = digits_of(reader.number(hash_digits), hash_digits);
    for (const std::string& value : lobby.values_of(option.id)) {
        if (digits_of(number_for(value), hash_digits) == wanted) return value;
    }
    throw ChallengeFault::levels_missing;
}

}  // namespace

std::string code_of(const Challenge& challenge, game::Catalog catalog) {
    const game::Descriptor& game = challenge.selection.game();
    const game::Mode& mode = challenge.selection.mode();
    Digits digits{static_cast<std::uint64_t>(game::find_by_id(catalog, game.id) - catalog.data()),
                  static_cast<std::uint64_t>(&mode - game.modes.data())};
    for (const game::Option& option : mode.options) {
        if (!option.is_only_looks) write_value(digits, option, challenge.selection.choice(option));
    }
    append_with_length(digits, challenge.seed);
    append(digits, digits_of(static_cast<std::uint64_t>(std::max<Score>(challenge.score, 0))));
    append(digits, check_of(digits, game, mode));

    std::string code;
    for (std::size_t index = 0; index < digits.size(); ++index) {
        if (index > 0 && index % 4 == 0) code += '-';
        code += alphabet[static_cast<std::size_t>(digits[index])];
    }
    return code;
}

std::string_view without_link(std::string_view text) {
    constexpr std::string_view parameter = "challenge=";
    const std::size_t at = text.find(parameter);
    if (at == std::string_view::npos) return text;
    text.remove_prefix(at + parameter.size());
    return text.substr(0, text.find_first_of("&#"));
}

std::expected<Challenge, ChallengeFault> read_challenge(std::string_view text, Games& games) try {
    Digits digits = digits_in(text);
    if (digits.size() < check_digits) throw ChallengeFault::mistyped;
    const Digits check(digits.end() - check_digits, digits.end());
    digits.resize(digits.size() - check_digits);

    DigitReader reader(digits);
    const game::Catalog catalog = games.catalog();
    const game::Descriptor& game = reader.one_of(catalog);
    const game::Mode& mode = reader.one_of(game.modes);
    if (check != check_of(digits, game, mode)) throw ChallengeFault::mistyped;

    GameHost& host = games.host_of(game);
    Challenge challenge{Selection(game, mode).with(host.selection().choices())};
    for (const game::Option& option : mode.options) {
        if (!option.is_only_looks)
            challenge.selection.pick(option.id, read_value(reader, option, host.lobby()));
    }
    challenge.seed = reader.number_with_length();
    challenge.score = static_cast<Score>(reader.rest() & INT64_MAX);
    return challenge;
} catch (ChallengeFault fault) {
    return std::unexpected(fault);
}

}  // namespace arcade::shell
