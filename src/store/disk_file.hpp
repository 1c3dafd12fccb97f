#pragma once

#include "arcade/store/trouble.hpp"
#include "store/database.hpp"

namespace arcade::store {

[[nodiscard]] std::filesystem::path data_file_in(const std::filesystem::path& folder);

/// The cause of an error that `DiskFile` threw.
[[nodiscard]] Trouble trouble_behind(const std::runtime_error& error);

/// `arcade5.db`, always in the present format: it is made, migrated, opened again or replaced as need be.
class DiskFile {
public:
    using OnDamage = std::function<void(const std::string& kept_as)>;

    /// Without a folder, every transaction fails.
    DiskFile(std::optional<std::filesystem::path> folder, OnDamage on_damage)
        : folder_(std::move(folder)), on_damage_(std::move(on_damage)) {}

    /// May run `work` more than once, and keeps only the last. Throws `std::runtime_error`.
    void transact(Database::Access access, Clock::time_point deadline,
                  const std::function<void(Database&)>& work);

    enum class Copying : std::uint8_t { as_it_is, by_salvage };
    /// A copy in memory, in the present format, of as much as can be read now. It never waits.
    [[nodiscard]] std::unique_ptr<Database> copy(Copying copying) const;

private:
    [[nodiscard]] std::filesystem::path path() const;
    void open(Clock::time_point deadline);
    void replace(Database& damaged);

    std::optional<std::filesystem::path> folder_;
    OnDamage on_damage_;
    std::unique_ptr<Database> database_;
    /// A failing disk must not fill up with damaged files.
    int replacements_left_ = 5;
};

/// Reads a data file of any format up to the present one, and leaves it as it is. Throws with the cause.
void read_unchanged(const std::filesystem::path& file, const std::function<void(Database&)>& reading);

}  // namespace arcade::store
