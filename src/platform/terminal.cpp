#include "arcade/platform/terminal.hpp"

#include <iostream>

#include <SDL.h>

#ifdef _WIN32
#include <cstdio>
#include <sstream>

#include <fcntl.h>
#include <io.h>
#include <utf8.h>
#include <windows.h>
#endif

namespace arcade::platform {
namespace {

#ifdef _WIN32
HANDLE handle_of(FILE* stream) {
    return _fileno(stream) < 0 ? INVALID_HANDLE_VALUE
                               : reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

bool leads_somewhere(FILE* stream) {
    return GetFileType(handle_of(stream)) != FILE_TYPE_UNKNOWN;
}

/// A stream that the caller has redirected stays so. Bytes pass unchanged, as UTF-8.
void connect_stream(FILE* stream, const char* console, const char* mode) {
    // Without a console this would fail, and free the stream for the next file that is opened.
    if (!leads_somewhere(stream) && GetConsoleCP() != 0) std::freopen(console, mode, stream);
    const bool is_keyboard = stream == stdin && _isatty(_fileno(stream)) != 0;
    if (leads_somewhere(stream) && !is_keyboard) _setmode(_fileno(stream), _O_BINARY);
}

/// Gives UTF-8 to a console as UTF-16, which it shows rightly whatever its code page.
class ConsoleText : public std::stringbuf {
public:
    explicit ConsoleText(HANDLE console) : console_(console) {}

private:
    int sync() override {
        const std::u16string text = utf8::utf8to16(utf8::replace_invalid(str()));
        str({});
        DWORD written = 0;
        WriteConsoleW(console_, text.data(), static_cast<DWORD>(text.size()), &written, nullptr);
        return 0;
    }

    HANDLE console_;
};

void connect_output(FILE* file, std::ostream& stream) {
    connect_stream(file, "CONOUT$", "w+");
    DWORD mode = 0;
    // Never freed, because the stream is flushed last of all.
    if (GetConsoleMode(handle_of(file), &mode) != 0) stream.rdbuf(new ConsoleText(handle_of(file)));
}
#else
bool leads_somewhere(FILE* /*stream*/) {
    return true;
}
#endif

}  // namespace

void connect_terminal() {
#ifdef _WIN32
    AttachConsole(ATTACH_PARENT_PROCESS);
    connect_stream(stdin, "CONIN$", "r");
    connect_output(stdout, std::cout);
    connect_output(stderr, std::cerr);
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
