#pragma once

#include "app/command_line.hpp"
#include "arcade/platform/environment.hpp"
#include "arcade/shell/machine.hpp"

namespace arcade::app {

/// Answers the shell from the platform, once there is one.
class RealMachine final : public shell::Machine {
public:
    explicit RealMachine(const CommandLine& line) : folder_(line.data_folder) {}

    void attach(platform::Platform& platform) { platform_ = &platform; }
    /// Stops the clock at `time`, for scripts.
    void set_clock(std::chrono::sys_seconds time) { stopped_at_ = time; }

    std::chrono::sys_seconds now() const override;
    const gfx::PictureCodec& pictures() const override;
    gfx::TextMetrics& text_metrics() override { return platform_->text_metrics(); }
    bool has_glyph(char32_t character) const override { return platform_->has_glyph(character); }
    std::string key_name(Key key) const override { return platform::key_name(key); }
    gfx::Bitmap paint(const gfx::DrawList& list, gfx::PixelSize size) override {
        return platform_->paint(list, size);
    }
    std::filesystem::path save_picture(gfx::Bitmap picture, const std::string& stem) const override;
    std::filesystem::path save_run(std::string_view bytes, const std::string& stem) const override;
    std::vector<std::filesystem::path> run_files() const override;
    void copy_challenge(const std::string& code) override { platform::copy_challenge(code); }
    bool can_quit() const override { return platform::can_quit(); }
    bool has_picker() const override { return platform::has_file_picker(); }
    void open_picker(const std::string& media_types) override { platform::open_file_picker(media_types); }

private:
    platform::Platform* platform_ = nullptr;
    std::optional<std::filesystem::path> folder_;  // For all files, if --data-dir names one.
    std::optional<std::chrono::sys_seconds> stopped_at_;
};

}  // namespace arcade::app
