#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

// Reads SQLite's file format (sqlite.org/fileformat.html) page by page, since SQLite itself cannot reach a
// row once a page on the way to it is lost.
namespace arcade::store {

struct FileHeader {
    std::size_t page_size = 4096;
    std::size_t page_count = 0;
    std::size_t first_free_page = 0;
    std::int64_t user_version = 0;
    std::int64_t application_id = 0;
};

/// Nothing if the file does not begin with one.
[[nodiscard]] std::optional<FileHeader> header_of(std::string_view file);

struct StoredValue {
    enum class Type : std::uint8_t { null, integer, real, text, blob };

    Type type = Type::null;
    std::int64_t integer = 0;
    std::string_view bytes;
};

/// A row of some table, or an entry of some index.
struct StoredRow {
    std::optional<std::int64_t> rowid;
    /// Those before the first that is lost.
    std::vector<StoredValue> values;
};

/// Calls `take` with every row on a page that is in use, in any bytes at all.
void scan_rows(std::string_view file, const std::function<void(const StoredRow&)>& take);

}  // namespace arcade::store
