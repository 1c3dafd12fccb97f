#include "arcade/platform/environment.hpp"

#include "platform/web/bridge.hpp"

namespace arcade::platform {

bool can_quit() {
    return false;
}

bool has_file_picker() {
    return true;
}

void open_file_picker(const std::string& media_types) {
    page_open_file_picker(media_types.c_str());
}

std::filesystem::path hand_over(const std::filesystem::path& file) {
    page_download(file.c_str());
    return file.filename();
}

void copy_challenge(const std::string& code) {
    page_copy_challenge(code.c_str());
}

bool sdl_sets_fullscreen() {
    return false;
}

bool presents_at_once() {
    return false;
}

void apply_beyond_sdl(const Wishes& wishes, float density) {
    page_wish(wishes.keeps_awake, wishes.senses_tilt, wishes.fullscreen);
    const Box field = wishes.text_field.value_or(Box{}).scaled(1 / density);
    page_set_text_field(field.x, field.y, field.width, field.height);
}

bool late_font_has_glyph(char32_t character) {
    return page_late_font_has_glyph(character);
}

int audio_buffer_frames() {
    return 1024;  // Mixing shares the one thread with drawing, so it must be able to wait for a frame.
}

}  // namespace arcade::platform
