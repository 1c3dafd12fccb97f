#pragma once

#include <string>

namespace arcade::shell {

/// Words being typed. It starts with the remembered one selected, so that typing replaces it.
class TextField {
public:
    TextField(const std::string& remembered, std::size_t most_characters);

    /// Control characters, leading spaces and whatever does not fit are passed over.
    void type(const std::string& text);
    void erase();

    [[nodiscard]] bool is_selected() const { return selected_; }
    [[nodiscard]] std::size_t length() const { return characters_.size(); }
    [[nodiscard]] std::string text() const;
    /// Without trailing spaces.
    [[nodiscard]] std::string trimmed() const;

private:
    std::size_t most_characters_;
    std::u32string characters_;
    bool selected_ = false;
};

}  // namespace arcade::shell
