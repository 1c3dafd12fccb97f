#include "app/script_line.hpp"

#include <format>
#include <utility>

#include "app/parse.hpp"
#include "arcade/core/text.hpp"

namespace arcade::app {
namespace {

constexpr std::string_view blanks = " \t";
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
constexpr std::size_t longest_line = 65536;

std::string trimmed(std::string text) {
    text.erase(text.find_last_not_of(blanks) + 1);
    return text.erase(0, text.find_first_not_of(blanks));
}

}  // namespace

std::size_t ScriptLine::keyword(std::span<const std::string_view> words) {
    const std::string valid = std::format("one of {}", joined(words, ", "));
    const std::string given = word(valid);
    const auto found = std::ranges::find_if(
        words, [&](std::string_view known) { return equal_ignoring_case(known, given); });
    if (found == words.end()) throw std::invalid_argument(std::format("expected {}, not {:?}", valid, given));
    return static_cast<std::size_t>(found - words.begin());
}

std::string ScriptLine::word(std::string_view what) {
    const std::string text = remainder(what);
    const std::size_t end = std::min(text.find_first_of(blanks), text.size());
    rest_ = text.substr(end);
    return text.substr(0, end);
}

template <class Number>
Number ScriptLine::next_number(std::string_view what, Number least, Number most) {
    const std::string given = word(what);
    const auto value = to_number<Number>(given);
    if (value && *value >= least && *value <= most) return *value;
    throw std::invalid_argument(std::format("expected {} from {} to {}, not {:?}", what, least, most, given));
}

int ScriptLine::whole_number(std::string_view what, int least, int most) {
    return next_number(what, least, most);
}

float ScriptLine::number(std::string_view what, float least, float most) {
    return next_number(what, least, most);
}

std::string ScriptLine::remainder(std::string_view what) {
    if (at_end()) throw std::invalid_argument(std::format("expected {}, but the line ends", what));
    return trimmed(std::exchange(rest_, {}));
}

bool ScriptLine::at_end() const {
    return rest_.find_first_not_of(blanks) == std::string::npos;
}

void ScriptLine::expect_end() const {
    if (!at_end())
        throw std::invalid_argument(std::format("expected the end of the line, not {:?}", trimmed(rest_)));
}

std::optional<ScriptLine> ScriptReader::next() {
    while (auto line = read_line()) {
        if (line->starts_with(byte_order_mark)) line->erase(0, byte_order_mark.size());
        const std::string text = trimmed(*line);
        if (!text.empty() && text.front() != '#') return ScriptLine(text);
    }
    return std::nullopt;
}

std::optional<std::string> ScriptReader::read_line() {
    ++line_number_;
    std::string line;
    for (char byte = 0; input_.get(byte);) {
        if (std::exchange(after_return_, byte == '\r') && byte == '\n') continue;
        if (byte == '\n' || byte == '\r') return line;
        if (byte == '\0') throw std::invalid_argument("this is not UTF-8 text; save the script as UTF-8");
        if (line.size() == longest_line)
            throw std::invalid_argument(std::format("the line is over {} bytes", longest_line));
        line += byte;
    }
    return line.empty() ? std::nullopt : std::optional(line);
}

}  // namespace arcade::app
