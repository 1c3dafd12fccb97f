#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace arcade {

/// One game's own keys and bytes in the data file, to read.
class ShelfContents {
public:
    virtual ~ShelfContents() = default;

    /// Nothing if the key is missing, or its value is damaged.
    [[nodiscard]] virtual std::optional<std::string> get(std::string_view key) = 0;
    /// In order.
    [[nodiscard]] virtual std::vector<std::string> keys(std::string_view prefix) = 0;
};

/// The same, to change too. A change is all or nothing, never holds up the frame, and can be read back at
/// once even while the file cannot be written.
class Shelf : public ShelfContents {
public:
    /// A value to put, or nothing to erase the key.
    using Changes = std::map<std::string, std::optional<std::string>>;
    /// Decides on changes from what is stored, while no other window can write. It runs on another thread and
    /// perhaps more than once, so it owns all that it touches; and it does not throw.
    using Amendment = std::function<Changes(ShelfContents&)>;

    virtual void amend(Amendment amendment) = 0;
    void change(Changes changes) {
        amend([changes = std::move(changes)](ShelfContents&) { return changes; });
    }
};

}  // namespace arcade
