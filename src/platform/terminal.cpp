#include "arcade/platform/terminal.hpp"

#include <iostream>

#include <SDL.h>

#ifdef _WIN32
#include <cstdio>
#include <cstdlib>

#include <fcntl.h>
#include <io.h>
#include <windows.h>
#endif

namespace arcade::platform {
namespace {

#ifdef _WIN32
bool leads_somewhere(FILE* stream) {
    return _fileno(stream) >= 0 &&
           GetFileType(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)))) != FILE_TYPE_UNKNOWN;
}

/// A stream that the caller has redirected stays so. Bytes pass unchanged, as UTF-8.
void connect_stream(FILE* stream, const char* console, const char* mode) {
    // Without a console this would fail, and free the stream for the next file that is opened.
    if (!leads_somewhere(stream) && GetConsoleCP() != 0) std::freopen(console, mode, stream);
    const bool is_keyboard = stream == stdin && _isatty(_fileno(stream)) != 0;
    if (leads_somewhere(stream) && !is_keyboard) _setmode(_fileno(stream), _O_BINARY);
}

void print_in_utf8_until_exit() {
    static const UINT usual = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] {
        std::fflush(nullptr);
        SetConsoleOutputCP(usual);
    });
}
#else
bool leads_somewhere(FILE* /*stream*/) {
    return true;
}
#endif

}  // namespace

void connect_terminal() {
#ifdef _WIN32
    if (AttachConsole(ATTACH_PARENT_PROCESS) != 0) print_in_utf8_until_exit();
    connect_stream(stdin, "CONIN$", "r");
    connect_stream(stdout, "CONOUT$", "w");
    connect_stream(stderr, "CONOUT$", "w");
    // Or a console gets its text a byte at a time, which tears Chinese characters apart.
    for (FILE* stream : {stdout, stderr}) std::setvbuf(stream, nullptr, _IOFBF, 1U << 16U);
#endif
}

void report_failure(const std::string& message) {
    if (leads_somewhere(stderr)) {
        std::cerr << "arcade5: " + message + '\n';
    } else {
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Arcade Five", message.c_str(), nullptr);
    }
}

}  // namespace arcade::platform
