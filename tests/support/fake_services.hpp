#pragma once

#include <stdexcept>
#include <utility>

#include "arcade/game/services.hpp"
#include "support/sketchpad.hpp"

namespace arcade::testing {

class FakeShelf final : public Shelf {
public:
    std::optional<std::string> get(std::string_view key) override {
        const auto found = values.find(key);
        return found == values.end() ? std::nullopt : std::optional(found->second);
    }

    std::vector<std::string> keys(std::string_view prefix) override {
        std::vector<std::string> found;
        for (const auto& [key, value] : values) {
            if (key.starts_with(prefix)) found.push_back(key);
        }
        return found;
    }

    void amend(Amendment amendment) override {
        for (auto& [key, value] : amendment(*this)) {
            values.erase(key);
            if (value) values.emplace(key, std::move(*value));
        }
    }

    std::map<std::string, std::string, std::less<>> values;
};

/// Stands in for the shell, for a lobby and its screens. It records what they ask for, and lets a test see
/// and work the top screen. Jobs have no threads: they run on `jobs.deliver()`, one at a time, or on
/// `settle()`.
class FakeServices final : public game::Navigation,
                           public game::Dialogs,
                           public game::Files,
                           public game::Records {
public:
    explicit FakeServices(std::string_view language_code = "en") : language(language_code) {}

    Device device() const override { return device_in_use; }
    bool has_picker() const override { return is_in_browser; }
    void open_picker(const std::string& media_types) override { pickers.push_back(media_types); }
    const gfx::PictureCodec& pictures() const override {
        if (codec == nullptr) throw std::logic_error("this test has set no codec");
        return *codec;
    }
    std::int64_t best(std::string_view tally) const override {
        const auto found = bests.find(tally);
        return found == bests.end() ? 0 : found->second;
    }
    bool keeps_run_with(const Choices& wanted) override {
        return std::ranges::any_of(kept_runs,
                                   [&](const Choices& run) { return std::ranges::includes(run, wanted); });
    }
    void end_runs_with(const Choices& wanted) override {
        std::erase_if(kept_runs, [&](const Choices& run) { return std::ranges::includes(run, wanted); });
    }

    void notify(std::string_view key, const std::string& value) override {
        notices.push_back(language(key, value));
    }
    void play(sound::Cue cue) override { cues.push_back(cue); }

    void open(std::unique_ptr<game::OwnScreen> screen) override {
        ui::Focus first(screen->first_focus());
        screens_.push_back({std::move(screen), std::move(first)});
    }
    void close() override {
        if (screens_.empty()) throw std::logic_error("no screen to close");
        closed_.push_back(std::move(screens_.back().screen));
        screens_.pop_back();
    }
    void move_focus(std::string_view id) override { focus().set(id); }

    void ask_text(std::string_view key, const std::string& /*initial*/, std::size_t /*most_characters*/,
                  std::function<void(const std::string&)> answered) override {
        question = language(key);
        answer = std::move(answered);
    }
    void confirm(std::string_view key, const std::string& value, std::function<void()> agreed) override {
        question = language(key, value);
        agree = std::move(agreed);
    }

    void choose(std::string_view new_mode, const Choices& changed) override {
        if (!new_mode.empty()) mode = new_mode;
        for (const auto& [option, value] : changed) choices[option] = value;
    }
    void start_run(std::string_view new_mode, const Choices& changed) override {
        choose(new_mode, changed);
        while (!screens_.empty()) close();
        ++runs_started;
    }
    void start_trial(const Choices& changed) override {
        start_run({}, changed);
        ++trials_started;
    }

    /// The top screen's name; empty if there is none.
    [[nodiscard]] std::string_view screen_name() const {
        return screens_.empty() ? "" : screens_.back().screen->name();
    }
    [[nodiscard]] game::OwnScreen& screen() { return *screens_.at(screens_.size() - 1).screen; }
    [[nodiscard]] ui::Focus& focus() { return screens_.at(screens_.size() - 1).focus; }

    /// Draws the top screen on `sketchpad`, and returns its targets.
    std::vector<ui::Target> compose() {
        closed_.clear();
        std::vector<ui::Target> targets;
        if (!screens_.empty())
            screen().compose({sketchpad.canvas(window), Box::of_size(window), focus(), targets});
        return targets;
    }

    /// Finishes all jobs, and those that the top screen starts on its next tick and frame.
    void settle() {
        jobs.finish();
        if (!screens_.empty()) screen().tick();
        compose();
        jobs.finish();
    }

    /// Presses a target of the top screen, which must be there.
    void press(std::string_view id) {
        const auto targets = compose();
        focus().set(id);
        if (!ui::Focus(std::string(id)).press(targets))
            throw std::logic_error("nothing to press: " + std::string(id));
    }

    /// An arrow key or the pad's cross.
    void steer(Vec2 toward) {
        const auto targets = compose();
        if (!screen().takes_direction(toward, focus().id())) focus().move(targets, toward);
    }

    /// Escape, or the pad's B.
    void back() {
        if (!screen().takes_back()) close();
    }

    void point(const PointerEvent& event) {
        const auto targets = compose();
        ui::Focus pointed = focus();  // A press may close the screen, and its focus with it.
        const auto result = pointed.point(targets, event);
        if (result == ui::Focus::Pointed::pressed) {
            if (!screens_.empty()) focus().release_pointers();
            return;
        }
        focus() = pointed;
        if (result == ui::Focus::Pointed::nothing) screen().point(event);
    }

    Vec2 window{1280, 720};
    Device device_in_use = Device::keyboard;
    bool is_in_browser = false;
    const gfx::PictureCodec* codec = nullptr;
    std::map<std::string, std::int64_t, std::less<>> bests;
    FakeShelf stored;

    Sketchpad sketchpad;
    std::vector<std::string> notices;  ///< As the player reads them.
    sound::Cues cues;
    std::vector<std::string> pickers;  ///< The media types of each one opened.
    std::string question;              ///< The last one asked; `answer` or `agree` replies to it.
    std::function<void(const std::string&)> answer;
    std::function<void()> agree;
    std::string mode;
    Choices choices;
    int runs_started = 0;
    int trials_started = 0;  ///< They count among the runs too.
    std::vector<Choices> kept_runs;

    lang::Language language;
    jobs::Jobs jobs{0};
    game::Services services{language, stored, jobs, *this, *this, *this, *this};  ///< To make a lobby with.

private:
    struct Layer {
        std::unique_ptr<game::OwnScreen> screen;
        ui::Focus focus;
    };

    std::vector<Layer> screens_;
    std::vector<std::unique_ptr<game::OwnScreen>> closed_;
};

}  // namespace arcade::testing
