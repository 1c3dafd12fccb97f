#pragma once

#include <string>

namespace arcade::shell {

/// A name being typed. It starts with the remembered one selected, so that typing replaces it.
class NameField {
public:
    static constexpr std::size_t most_characters = 8;

    explicit NameField(const std::string& remembered);

    /// Control characters, leading spaces and whatever does not fit are passed over.
    void type(const std::string& text);
    void erase();

    [[nodiscard]] bool is_selected() const { return selected_; }
    [[nodiscard]] std::size_t length() const { return characters_.size(); }
    [[nodiscard]] std::string text() const;
    /// Without trailing spaces.
    [[nodiscard]] std::string name() const;

private:
    std::u32string characters_;
    bool selected_ = false;
};

}  // namespace arcade::shell
