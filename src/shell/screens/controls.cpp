#include <utility>

#include <nlohmann/json.hpp>

#include "arcade/ui/header.hpp"
#include "arcade/ui/layout.hpp"
#include "arcade/ui/surfaces.hpp"
#include "arcade/ui/widgets.hpp"
#include "shell/parts/decor.hpp"
#include "shell/parts/prompts.hpp"
#include "shell/screens/screens.hpp"

namespace arcade::shell {
namespace {

/// A player who has no such device to answer with is not kept waiting for ever.
constexpr int listening_ticks = 6 * ticks_per_second;
constexpr int lesson_step_ticks = 20 * ticks_per_second;

class ControlsScreen final : public Screen {
public:
    ControlsScreen(ScreenBasics basics, Controls& controls, Setting<Bindings::Changes>& stored,
                   Prompts prompts, Feedback& feedback)
        : Screen(basics, "device"),
          controls_(controls),
          stored_(stored),
          prompts_(prompts),
          feedback_(feedback),
          device_(controls.last_device() == Device::pad ? Device::pad : Device::keyboard) {}

    std::string_view name() const override { return "controls"; }

    void describe(nlohmann::json& detail) const override {
        detail = {{"listening", listening_for_ != nullptr}, {"message", message_}};
        if (const PadPart* part = asked_part()) detail["asking_for"] = part->id;
    }

    void compose(ui::Page page, float /*blend*/) override {
        draw_night(page);
        ease_in(page);
        Box room = ui::dialog(page, {620, 500});
        const float spacing = room.height >= 470 ? 10 : 4;
        ui::header(page, ui::cut_top(room, ui::header_height, spacing), phrase("controls.title"),
                   [this] { back(); });

        if (const auto& lesson = controls_.lesson()) return draw_lesson(page, room, *lesson);

        Box row = ui::cut_top(room, ui::touch_size, spacing);
        const std::array<ui::Choice, 2> devices{
            {{"keyboard", phrase("controls.keyboard")}, {"pad", phrase("controls.pad")}}};
        ui::choices(page, ui::cut_left(row, row.width * 0.66F), "device", devices,
                    device_ == Device::pad ? "pad" : "keyboard",
                    [this](std::string_view id) { device_ = id == "pad" ? Device::pad : Device::keyboard; });
        ui::button(page, row, {"reset", "retry", phrase("controls.reset")},
                   [this] { keep({}, nullptr, {}); });

        const std::string& message =
            listening_for_ != nullptr
                ? phrase(device_ == Device::pad ? "controls.press-button" : "controls.press-key")
            : message_.empty() ? phrase("controls.fixed")
                               : message_;
        ui::line(page.canvas, ui::cut_bottom(room, 28, 4), message,
                 {.size = 16,
                  .color = listening_for_ != nullptr || !message_.empty() ? ui::palette::gold
                                                                          : ui::palette::quiet_text});

        const ui::Grid cells{room, 2, 6, spacing + 2};
        std::size_t index = 0;
        for (const Rebindable& rebindable : rebindables()) {
            if (rebindable.default_on(device_)) draw_binding(page, cells[index++], rebindable);
        }
        if (device_ == Device::pad && controls_.has_raw_pad()) {
            ui::button(page, cells[index], {"set-up-pad", "gamepad", phrase("controls.set-up-pad")}, [this] {
                controls_.begin_lesson();
                listening_since_ = age_;
                lesson_step_ = 0;
            });
        }
    }

    bool takes_press(const Press& press) override {
        if (controls_.lesson()) {
            if (press.command == ScreenCommand::back && !press.repeat) back();
            return true;
        }
        if (listening_for_ == nullptr) return false;
        if (press.repeat) return true;
        const Rebindable& rebindable = *std::exchange(listening_for_, nullptr);
        if (device_of(press.control) != device_) return true;
        if (!Bindings::can_bind(press.control)) {
            const bool cancels =
                press.command == ScreenCommand::back || press.command == ScreenCommand::start;
            message_ = cancels ? "" : phrase("controls.reserved");
            return true;
        }
        Bindings bindings = controls_.bindings();
        const Rebindable* rival = bindings.bind(rebindable, press.control);
        keep(bindings, rival,
             rival != nullptr ? language_("controls.conflict", phrase(dotted("action", rival->id))) : "");
        controls_.end_repeats();
        feedback_.play(rival != nullptr ? "ui/notice" : "ui/press");
        return true;
    }

    bool takes_pointer(const PointerEvent& event) override {
        if (event.phase == Phase::down) listening_for_ = nullptr;
        return false;
    }

    void interrupt() override { controls_.end_lesson(); }

    void back() override { controls_.lesson() ? controls_.end_lesson() : Screen::back(); }

private:
    void tick() override {
        if (const auto& lesson = controls_.lesson()) follow_lesson(*lesson);
        if (age_ - listening_since_ >= listening_ticks) listening_for_ = nullptr;
    }

    bool is_moving() const override { return listening_for_ != nullptr || controls_.lesson(); }

    const PadPart* asked_part() const {
        const auto& lesson = controls_.lesson();
        return lesson && !lesson->is_over() ? &pad_parts.at(lesson->step) : nullptr;
    }

    void follow_lesson(const PadLesson& lesson) {
        if (std::exchange(lesson_step_, lesson.step) != lesson.step) {
            listening_since_ = age_;
            feedback_.play("ui/press");
        }
        if (lesson.is_over()) {
            Bindings bindings = controls_.bindings();
            bindings.set_layout(lesson.model, lesson.layout);
            keep(bindings, nullptr, phrase("controls.pad-is-set-up"));
        }
        if (lesson.is_over() || age_ - listening_since_ >= lesson_step_ticks) controls_.end_lesson();
    }

    void draw_lesson(const ui::Page& page, Box room, const PadLesson& lesson) const {
        if (const PadPart* part = asked_part()) {
            ui::line(page.canvas, ui::cut_top(room, 44), language_("hud.press", part->label),
                     {.size = 30, .color = ui::palette::gold});
        }
        const auto write_note = [&](std::string_view key) {
            ui::line(page.canvas, ui::cut_bottom(room, 24, 4), phrase(key),
                     {.size = 16, .color = ui::palette::quiet_text});
        };
        write_note("controls.pad-skip");
        write_note("controls.pad-sticks");
        write_note("controls.pad-buttons");
        const ui::Grid cells{room, 4, 5, 8};
        for (std::size_t index = 0; index < pad_parts.size(); ++index) {
            const bool is_asked = index == lesson.step;
            const bool is_shown = index < lesson.step && lesson.layout.at(index) != no_raw_input;
            page.canvas.shape(cells[index],
                              {.fill = is_asked ? ui::palette::gold : ui::palette::night, .radius = 8});
            ui::caption(page.canvas, cells[index].grown({-4, 0}), is_shown ? "check" : "",
                        pad_parts.at(index).label, 18, is_asked ? ui::palette::ink : ui::palette::text);
        }
    }

    void keep(const Bindings& bindings, const Rebindable* swapped, std::string message) {
        controls_.rebind(bindings);
        stored_.set(bindings.changes());
        swapped_ = swapped;
        message_ = std::move(message);
    }

    void draw_binding(const ui::Page& page, Box box, const Rebindable& rebindable) {
        const std::string id = std::string("bind-").append(rebindable.id);
        ui::button(page, box, {.id = id}, [this, &rebindable] {
            listening_for_ = &rebindable;
            listening_since_ = age_;
        });
        Box face = Box{box.x, box.y, box.width, box.height - 4}.grown({-9, -6});
        const Box cap = ui::cut_right(face, face.width * 0.44F, 6);
        const bool is_listening = listening_for_ == &rebindable;
        const bool stands_out = is_listening || swapped_ == &rebindable;
        const auto control = controls_.bindings().control_for(rebindable.action, device_);
        page.canvas.shape(cap, {.fill = stands_out ? ui::palette::gold : ui::palette::night, .radius = 8});
        ui::caption(page.canvas, cap.grown({-4, 0}), stands_out && !is_listening ? "warning" : "",
                    is_listening || !control ? "?" : prompts_.control_name(*control), 17,
                    stands_out ? ui::palette::ink : ui::palette::gold);
        ui::line(page.canvas, face, phrase(dotted("action", rebindable.id)),
                 {.size = 18, .color = ui::palette::text, .align = gfx::Align::left});
    }

    Controls& controls_;
    Setting<Bindings::Changes>& stored_;
    Prompts prompts_;
    Feedback& feedback_;
    Device device_;
    const Rebindable* listening_for_ = nullptr;
    int listening_since_ = 0;
    std::size_t lesson_step_ = 0;
    const Rebindable* swapped_ = nullptr;
    std::string message_;
};

}  // namespace

ScreenPointer make_controls(ScreenBasics basics, Controls& controls, Setting<Bindings::Changes>& stored,
                            Prompts prompts, Feedback& feedback) {
    return std::make_unique<ControlsScreen>(basics, controls, stored, prompts, feedback);
}

}  // namespace arcade::shell
