#pragma once

#include <deque>
#include <optional>

#include "arcade/lang/language.hpp"
#include "arcade/ui/page.hpp"

namespace arcade::shell {

/// Messages for the player, shown one at a time over any screen.
class Notices {
public:
    /// `key` names a phrase, and `value` fills its `{}`. Returns false for one that is waiting already.
    bool add(std::string_view key, const std::string& value, std::string_view icon);
    void tick();

    [[nodiscard]] bool empty() const { return waiting_.empty(); }
    [[nodiscard]] std::optional<std::string> showing(const lang::Language& language) const;
    void draw(const ui::Page& page, const lang::Language& language) const;

private:
    struct Notice {
        std::string key;
        std::string value;
        std::string_view icon;

        friend bool operator==(const Notice&, const Notice&) = default;
    };

    std::deque<Notice> waiting_;
    int age_ = 0;
};

}  // namespace arcade::shell
