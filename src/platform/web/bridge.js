// The page's side of bridge.hpp, linked into arcade5.js. A script runs with no Module.page.
addToLibrary({
  page_open_file_picker: (mediaTypes) => Module.page?.openFilePicker(UTF8ToString(mediaTypes)),
  page_copy_challenge: (code) => Module.page?.copyChallenge(UTF8ToString(code)),
  page_download: (path) => Module.page?.download(UTF8ToString(path)),
  page_wish: (keepsAwake, sensesTilt, fullscreen) => Module.page?.wish(!!keepsAwake, !!sensesTilt, !!fullscreen),
  page_set_text_field: (x, y, width, height) => Module.page?.setTextField(width > 0 ? { x, y, width, height } : null),
  page_late_font_has_glyph: (character) => Module.lateFontHasGlyph(character),
});

// SDL's own JavaScript uses these without saying so.
extraLibraryFuncs.push('$autoResumeAudioContext', '$dynCall', '$stringToUTF8', '$UTF8ToString', '$setValue');
