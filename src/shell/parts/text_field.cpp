#include "shell/parts/text_field.hpp"

#include <utility>

#include <utf8.h>

namespace arcade::shell {

TextField::TextField(const std::string& remembered, std::size_t most_characters)
    : most_characters_(most_characters) {
    type(remembered);
    selected_ = !characters_.empty();
}

void TextField::type(const std::string& text) {
    for (const char32_t character : utf8::utf8to32(utf8::replace_invalid(text))) {
        const bool is_control = character < U' ' || (character >= 0x7f && character < 0xa0);
        if (is_control || (character == U' ' && (selected_ || characters_.empty()))) continue;
        if (std::exchange(selected_, false)) characters_.clear();
        if (characters_.size() < most_characters_) characters_ += character;
    }
}

void TextField::erase() {
    if (std::exchange(selected_, false)) characters_.clear();
    if (!characters_.empty()) characters_.pop_back();
}

std::string TextField::text() const {
    return utf8::utf32to8(characters_);
}

std::string TextField::trimmed() const {
    return utf8::utf32to8(characters_.substr(0, characters_.find_last_not_of(U' ') + 1));
}

}  // namespace arcade::shell
