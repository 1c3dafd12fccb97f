// The least that an SDL game can cost: a window, a renderer, the mixer, and 60 blank frames a second.
// Usage: empty_window WIDTH HEIGHT
#include <SDL.h>
#include <SDL_mixer.h>

int main(int count, char** arguments) {
    if (count != 3 || SDL_Init(SDL_INIT_VIDEO | SDL_INIT_AUDIO) != 0) return 1;
    SDL_Window* window = SDL_CreateWindow("", 0, 0, SDL_atoi(arguments[1]), SDL_atoi(arguments[2]), 0);
    SDL_Renderer* renderer = SDL_CreateRenderer(window, -1, 0);
    if (renderer == nullptr || Mix_OpenAudio(44100, AUDIO_S16SYS, 2, 512) != 0) return 1;
    const Uint64 start = SDL_GetTicks64();
    for (Uint64 frame = 1; !SDL_QuitRequested(); ++frame) {
        SDL_RenderClear(renderer);
        SDL_RenderPresent(renderer);
        const Uint64 due = start + frame * 1000 / 60;
        if (const Uint64 now = SDL_GetTicks64(); now < due) SDL_Delay(static_cast<Uint32>(due - now));
    }
}
