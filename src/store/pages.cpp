#include "store/pages.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <set>
#include <stdexcept>
#include <string>

namespace arcade::store {
namespace {

constexpr std::size_t file_header_size = 100;

/// Reads big-endian numbers, and throws `std::out_of_range` past the end.
class Cursor {
public:
    explicit Cursor(std::string_view bytes, std::size_t at = 0) : rest_(bytes.substr(at)) {}

    std::string_view take(std::uint64_t count) {
        if (count > rest_.size()) throw std::out_of_range("cut off");
        const std::string_view taken = rest_.substr(0, static_cast<std::size_t>(count));
        rest_.remove_prefix(taken.size());
        return taken;
    }
    /// Of up to four bytes.
    std::size_t number(std::size_t width) { return static_cast<std::size_t>(append(0, take(width))); }
    std::int64_t signed_number(std::size_t width) {
        const std::string_view bytes = take(width);
        const bool is_negative = static_cast<std::uint8_t>(bytes.front()) >= 0x80U;
        return static_cast<std::int64_t>(append(is_negative ? UINT64_MAX : 0, bytes));
    }
    std::uint64_t varint() {
        std::uint64_t value = 0;
        for (int index = 0; index < 8; ++index) {
            const std::size_t byte = number(1);
            value = value << 7U | (byte & 0x7fU);
            if (byte < 0x80U) return value;
        }
        return append(value, take(1));
    }
    [[nodiscard]] std::string_view rest() const { return rest_; }

private:
    static std::uint64_t append(std::uint64_t value, std::string_view bytes) {
        for (const char byte : bytes) value = value << 8U | static_cast<std::uint8_t>(byte);
        return value;
    }

    std::string_view rest_;
};

/// Does as much of `reading` as there are bytes for.
void as_far_as_it_goes(const std::function<void()>& reading) {
    try {
        reading();
    } catch (const std::out_of_range&) {
        return;
    }
}

StoredValue take_value(std::uint64_t serial_type, Cursor& body) {
    using enum StoredValue::Type;
    constexpr std::array<std::size_t, 7> integer_widths{0, 1, 2, 3, 4, 6, 8};
    if (serial_type >= 12) return {serial_type % 2 == 0 ? blob : text, 0, body.take((serial_type - 12) / 2)};
    switch (serial_type) {
        case 0: return {null};
        case 7: return {real, 0, body.take(8)};
        case 8: return {integer, 0};
        case 9: return {integer, 1};
        default:
            return {integer, body.signed_number(integer_widths.at(static_cast<std::size_t>(serial_type)))};
    }
}

std::vector<StoredValue> values_in(std::string_view record) {
    std::vector<StoredValue> values;
    as_far_as_it_goes([&] {
        Cursor body(record);
        Cursor types(body.take(Cursor(record).varint()));
        types.varint();
        while (!types.rest().empty()) values.push_back(take_value(types.varint(), body));
    });
    return values;
}

class Pages {
public:
    explicit Pages(std::string_view file) : file_(file), header_(header_of(file).value_or(FileHeader{})) {}

    void scan(const std::function<void(const StoredRow&)>& take) const {
        const std::set<std::size_t> unused = free_pages();
        // The first page holds only the schema.
        for (std::size_t number = 2; !page(number).empty(); ++number) {
            if (!unused.contains(number)) as_far_as_it_goes([&] { scan_page(page(number), take); });
        }
    }

private:
    enum Kind : std::uint8_t { index_interior = 2, index_leaf = 10, table_leaf = 13 };

    /// Empty if there is none of that number.
    [[nodiscard]] std::string_view page(std::size_t number) const {
        if (number == 0 || number - 1 > file_.size() / header_.page_size) return {};
        return file_.substr((number - 1) * header_.page_size, header_.page_size);
    }

    /// These may still hold rows that were deleted.
    [[nodiscard]] std::set<std::size_t> free_pages() const {
        std::set<std::size_t> numbers;
        as_far_as_it_goes([&] {
            for (std::size_t trunk = header_.first_free_page; numbers.insert(trunk).second;) {
                Cursor list(page(trunk));
                trunk = list.number(4);
                for (std::size_t count = list.number(4); count > 0; --count) numbers.insert(list.number(4));
            }
        });
        return numbers;
    }

    void scan_page(std::string_view bytes, const std::function<void(const StoredRow&)>& take) const {
        const std::size_t kind = Cursor(bytes).number(1);
        // A table without rowids is an index, which has rows on its interior pages too.
        if (kind != table_leaf && kind != index_leaf && kind != index_interior) return;
        Cursor places(bytes, kind == index_interior ? 12 : 8);
        for (std::size_t count = Cursor(bytes, 3).number(2); count > 0; --count) {
            const std::size_t place = places.number(2);
            as_far_as_it_goes([&] {
                Cursor cell(bytes, place + (kind == index_interior ? 4 : 0));
                const std::uint64_t size = cell.varint();
                StoredRow row;
                if (kind == table_leaf) row.rowid = static_cast<std::int64_t>(cell.varint());
                if (size > file_.size()) return;
                const std::string record = gather(cell, static_cast<std::size_t>(size), kind == table_leaf);
                row.values = values_in(record);
                take(row);
            });
        }
    }

    /// How much of a record is on its own page, by the format's rule.
    [[nodiscard]] std::size_t local_size(std::size_t size, bool is_in_table) const {
        const std::size_t usable = header_.page_size;
        const std::size_t most = is_in_table ? usable - 35 : (usable - 12) * 64 / 255 - 23;
        if (size <= most) return size;
        const std::size_t least = (usable - 12) * 32 / 255 - 23;
        const std::size_t filling = least + (size - least) % (usable - 4);
        return filling <= most ? filling : least;
    }

    /// A record from its own page and its chain of overflow pages, up to where that breaks.
    [[nodiscard]] std::string gather(Cursor cell, std::size_t size, bool is_in_table) const {
        const std::size_t local = local_size(size, is_in_table);
        std::string record(cell.rest().substr(0, local));
        as_far_as_it_goes([&] {
            for (cell.take(local); record.size() < size;) {
                const std::string_view next = page(cell.number(4));
                // A page of zeros would pass for the last of a chain.
                if (next.size() <= 4 || next.find_first_not_of('\0') == std::string_view::npos) return;
                record += next.substr(4, size - record.size());
                cell = Cursor(next.size() == header_.page_size ? next : "");
            }
        });
        return record;
    }

    std::string_view file_;
    FileHeader header_;
};

}  // namespace

std::optional<FileHeader> header_of(std::string_view file) {
    if (file.size() < file_header_size || !file.starts_with("SQLite format 3")) return std::nullopt;
    const std::size_t page_size = Cursor(file, 16).number(2);
    if (page_size != 1 && (page_size < 512 || !std::has_single_bit(page_size))) return std::nullopt;
    return FileHeader{.page_size = page_size == 1 ? 65536 : page_size,
                      .page_count = Cursor(file, 28).number(4),
                      .first_free_page = Cursor(file, 32).number(4),
                      .user_version = Cursor(file, 60).signed_number(4),
                      .application_id = Cursor(file, 68).signed_number(4)};
}

void scan_rows(std::string_view file, const std::function<void(const StoredRow&)>& take) {
    Pages(file).scan(take);
}

}  // namespace arcade::store
