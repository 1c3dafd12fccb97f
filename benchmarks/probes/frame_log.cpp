// Preloaded into any SDL program, it adds a line to the file $FRAME_LOG for each frame that is presented: the
// time in microseconds, on the clock of the shell's $EPOCHREALTIME.
#include <cstdio>
#include <cstdlib>
#include <ctime>

#include <dlfcn.h>
#include <fcntl.h>

namespace {

const int log_file = open(std::getenv("FRAME_LOG"), O_WRONLY | O_APPEND | O_CREAT, 0644);

template <class... Arguments>
int present_and_log(const char* name, Arguments... arguments) {
    const int result = reinterpret_cast<int (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
    timespec now{};
    clock_gettime(CLOCK_REALTIME, &now);
    dprintf(log_file, "%ld%06ld\n", now.tv_sec, now.tv_nsec / 1000);
    return result;
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

int SDL_RenderPresent(void* renderer) {
    return present_and_log(__func__, renderer);
}

int SDL_GL_SwapWindow(void* window) {
    return present_and_log(__func__, window);
}

int SDL_UpdateWindowSurfaceRects(void* window, const void* rects, int count) {
    return present_and_log(__func__, window, rects, count);
}
}
// NOLINTEND(readability-identifier-naming)
