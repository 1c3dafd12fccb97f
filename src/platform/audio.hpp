#pragma once

#include <map>

#include <SDL_mixer.h>

#include "arcade/core/host.hpp"
#include "arcade/sound/voices.hpp"
#include "platform/sdl.hpp"

namespace arcade::platform {

/// The mixer. Without a sound device it takes every request and plays nothing.
class Audio {
public:
    Audio();
    ~Audio();
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;

    void apply(const Wishes& wishes);
    void play(const sound::Cue& cue);

private:
    struct Effect {
        std::vector<Uint8> repitched;  // The chunk only points at these.
        Owned<Mix_Chunk, Mix_FreeChunk> chunk;
    };

    Mix_Chunk& chunk_for(std::string_view effect, int semitones);

    bool open_;
    sound::Voices voices_;
    std::map<std::pair<std::string_view, int>, Effect> effects_;
    const char* track_ = nullptr;  // By its bytes, which on the web may arrive after it is wished for.
    Owned<Mix_Music, Mix_FreeMusic> music_;
};

}  // namespace arcade::platform
