#include "platform/audio.hpp"

#include "arcade/platform/environment.hpp"
#include "arcade/sound/limiter.hpp"

namespace arcade::platform {
namespace {

constexpr int sample_rate = 44100;
constexpr int stereo = 2;
constexpr int bytes_per_second = sample_rate * stereo * static_cast<int>(sizeof(std::int16_t));
constexpr int music_fade_ms = 300;

/// Squared, so that equal steps sound about equal.
int mixer_volume(float share) {
    return static_cast<int>(std::ceil(share * share * MIX_MAX_VOLUME / sound::headroom));
}

void limit_mix(void* /*unused*/, Uint8* stream, int bytes) {
    sound::restore_and_limit(
        {reinterpret_cast<std::int16_t*>(stream), static_cast<std::size_t>(bytes) / sizeof(std::int16_t)});
}

/// Treats the samples as recorded at a higher rate, and converts them to the mixer's.
std::vector<Uint8> repitch(const Mix_Chunk& chunk, int semitones) {
    const auto rate = static_cast<int>(sample_rate * std::exp2(semitones / 12.0));
    const Owned<SDL_AudioStream, SDL_FreeAudioStream> stream(
        required(SDL_NewAudioStream(AUDIO_S16SYS, stereo, rate, AUDIO_S16SYS, stereo, sample_rate),
                 "repitch a sound"));
    SDL_AudioStreamPut(stream.get(), chunk.abuf, static_cast<int>(chunk.alen));
    SDL_AudioStreamFlush(stream.get());
    std::vector<Uint8> samples(static_cast<std::size_t>(SDL_AudioStreamAvailable(stream.get())));
    SDL_AudioStreamGet(stream.get(), samples.data(), static_cast<int>(samples.size()));
    return samples;
}

}  // namespace

Audio::Audio()
    : open_(Mix_OpenAudioDevice(sample_rate, AUDIO_S16SYS, stereo, audio_buffer_frames(), nullptr, 0) == 0) {
    if (!open_) return;
    Mix_AllocateChannels(sound::Voices::count);
    Mix_SetPostMix(limit_mix, nullptr);
}

Audio::~Audio() {
    if (!open_) return;
    // Freeing music that is still fading would wait for the device, which may be gone.
    Mix_HaltMusic();
    music_.reset();
    effects_.clear();
    Mix_CloseAudio();
    Mix_Quit();
}

void Audio::apply(const Wishes& wishes) {
    if (!open_) return;
    Mix_Volume(-1, mixer_volume(wishes.effects_volume));
    if (const int volume = mixer_volume(wishes.music_volume); volume != Mix_VolumeMusic(-1))
        Mix_VolumeMusic(volume);
    const std::string_view track =
        wishes.music.empty() ? "" : assets::get("audio/music/", wishes.music).bytes;
    if (track_ != track.data()) {
        track_ = track.data();
        Mix_HaltMusic();
        music_.reset(track.empty() ? nullptr : Mix_LoadMUS_RW(reader_of(track), SDL_TRUE));
        if (music_) Mix_FadeInMusic(music_.get(), -1, music_fade_ms);
    }
    // Silent music would still be decoded.
    wishes.music_paused || wishes.music_volume == 0 ? Mix_PauseMusic() : Mix_ResumeMusic();
}

void Audio::play(const sound::Cue& cue) {
    if (!open_) return;
    Mix_Chunk& chunk = chunk_for(cue.effect, cue.semitones);
    const sound::Voices::Time length{std::int64_t{chunk.alen} * 1000 / bytes_per_second};
    if (const auto channel = voices_.assign(cue, sound::Voices::Time(SDL_GetTicks64()), length)) {
        Mix_PlayChannel(*channel, &chunk, 0);
    }
}

Mix_Chunk& Audio::chunk_for(std::string_view effect, int semitones) {
    Effect& entry = effects_[{effect, semitones}];
    if (entry.chunk) return *entry.chunk;
    if (semitones == 0) {
        entry.chunk.reset(Mix_LoadWAV_RW(reader_of(assets::get("audio/effects/", effect).bytes), SDL_TRUE));
    } else {
        entry.repitched = repitch(chunk_for(effect, 0), semitones);
        entry.chunk.reset(
            Mix_QuickLoad_RAW(entry.repitched.data(), static_cast<Uint32>(entry.repitched.size())));
    }
    return *required(entry.chunk.get(), effect);
}

}  // namespace arcade::platform
