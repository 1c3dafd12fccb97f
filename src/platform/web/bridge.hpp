#pragma once

#include <cstddef>

// All that passes between the game and its page. Strings are UTF-8, and places are in CSS pixels.
extern "C" {

// Defined in bridge.js.
void page_open_file_picker(const char* media_types);
void page_download(const char* path);
void page_copy_challenge(const char* code);
void page_wish(bool keeps_awake, bool senses_tilt, bool fullscreen);
/// A width of 0 means that there is none.
void page_set_text_field(float x, float y, float width, float height);
bool page_late_font_has_glyph(char32_t character);

// Called by the page; packaging/web/Web.cmake exports them.

/// Keeps `bytes` for good. Every name is given before `main`, if only with no bytes; it may be given again.
void game_set_asset(const char* name, const char* bytes, std::size_t size);
/// Returns whether another frame is wanted even if nothing happens.
bool game_frame(double elapsed_ms);
/// Answers a gesture while it lasts, since only then may a page open a picker or ask for a sensor.
void game_take_events();
/// A hidden page gets no more frames and may be closed unasked, so this also finishes saving.
void game_set_visible(bool visible);
void game_follow_out_of_fullscreen();
void game_tilt(float x);
void game_type(const char* text, bool composing);
void game_erase();
/// One path to a line.
void game_drop(const char* paths);
/// Valid until the next call.
const char* game_state();
}
