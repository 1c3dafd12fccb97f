#pragma once

#include <filesystem>
#include <stdexcept>

#include "arcade/store/runs.hpp"

// An `.arcade5` file is a data file that holds one run, sealed with a hash of all its bytes.
namespace arcade::store {

inline constexpr std::string_view sent_extension = ".arcade5";
inline constexpr std::size_t most_sent_bytes = std::size_t{64} << 20U;
inline constexpr std::int64_t most_sent_ticks = std::int64_t{24} * 60 * 60 * ticks_per_second;

class SentFileError : public std::runtime_error {
public:
    enum class Cause : std::uint8_t { unreadable, too_large, foreign, cut_off, altered, newer, too_long };

    explicit SentFileError(Cause cause);
    [[nodiscard]] Cause cause() const { return cause_; }

private:
    Cause cause_;
};

// Each throws `SentFileError`. What is read is in no top ten, and nothing has yet proved its claims.
[[nodiscard]] std::string sent_bytes(const Recording& recording);
[[nodiscard]] Recording read_sent(std::string_view bytes);
[[nodiscard]] Recording read_sent_file(const std::filesystem::path& file);

[[nodiscard]] bool has_sent_name(const std::filesystem::path& file);
/// Whether it is named or begins as a sent run does.
[[nodiscard]] bool looks_sent(const std::filesystem::path& file);

}  // namespace arcade::store
