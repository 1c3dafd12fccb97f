#pragma once

#include <map>
#include <optional>
#include <vector>

#include "shell/input/pad.hpp"
#include "shell/input/pad_layout.hpp"

namespace arcade::shell {

/// The state of a pad that reports only numbers.
class RawPad {
public:
    RawPad(int id, std::string model) : id_(id), model_(std::move(model)) {}

    [[nodiscard]] int id() const { return id_; }
    [[nodiscard]] const std::string& model() const { return model_; }

    /// Returns the raw input that went down, if one did, and no other way of its part is down.
    std::optional<int> set(const RawPadEvent& event);
    /// Makes `pad` what this one is by `layout`, and returns the button that went down, if one did.
    std::optional<PadButton> work(Pad& pad, const PadLayout& layout) const;
    void release_all();

private:
    [[nodiscard]] float depth_of(int input) const;

    int id_;
    std::string model_;
    std::map<int, float> depths_;
    std::vector<int> down_;
};

/// The player shows where each of `pad_parts` is, in turn.
struct PadLesson {
    /// One that has been shown already says that the pad lacks the present part.
    void take(int input);
    [[nodiscard]] bool is_over() const { return step == layout.size(); }

    int pad;
    std::string model;
    PadLayout layout{};
    std::size_t step = 0;
};

}  // namespace arcade::shell
