#pragma once

#include <initializer_list>
#include <istream>
#include <optional>
#include <span>
#include <string>

namespace arcade::app {

/// One line of a script, taken a word at a time. What does not fit throws `std::invalid_argument`.
class ScriptLine {
public:
    explicit ScriptLine(std::string text) : rest_(std::move(text)) {}

    /// The index of the next word among `words`, in any letter case.
    std::size_t keyword(std::span<const std::string_view> words);
    std::size_t keyword(std::initializer_list<std::string_view> words) { return keyword(std::span(words)); }
    std::string word(std::string_view what);
    int whole_number(std::string_view what, int least, int most);
    float number(std::string_view what, float least, float most);
    /// All that is left, without the blanks round it.
    std::string remainder(std::string_view what);

    [[nodiscard]] bool at_end() const;
    void expect_end() const;

private:
    template <class Number>
    Number next_number(std::string_view what, Number least, Number most);

    std::string rest_;
};

/// Splits a stream into lines at LF, CRLF or CR, reading nothing past a line's end, so that a pipe never
/// blocks.
class ScriptReader {
public:
    explicit ScriptReader(std::istream& input) : input_(input) {}

    /// The next line that is not blank or a `#` comment.
    std::optional<ScriptLine> next();
    [[nodiscard]] int line_number() const { return line_number_; }

private:
    std::optional<std::string> read_line();

    std::istream& input_;
    int line_number_ = 0;
    bool after_return_ = false;
};

}  // namespace arcade::app
