#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

// Whole numbers as LEB128, so that bytes are the same whatever a platform's word size, and small ones are
// short.
namespace arcade {

class ByteWriter {
public:
    void put_unsigned(std::uint64_t value) {
        for (; value >= 0x80U; value >>= 7U) bytes_.push_back(static_cast<char>(value | 0x80U));
        bytes_.push_back(static_cast<char>(value));
    }
    void put_signed(std::int64_t value) {
        put_unsigned(static_cast<std::uint64_t>(value) << 1U ^ (value < 0 ? ~std::uint64_t{0} : 0));
    }
    void put_bytes(std::string_view bytes) {
        put_unsigned(bytes.size());
        bytes_.append(bytes);
    }

    [[nodiscard]] std::string take() { return std::move(bytes_); }

private:
    std::string bytes_;
};

/// Throws `std::runtime_error` if the bytes end too soon.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

    std::uint64_t get_unsigned() {
        std::uint64_t value = 0;
        for (unsigned shift = 0; shift < 64 && !rest_.empty(); shift += 7) {
            const auto byte = static_cast<std::uint8_t>(rest_.front());
            rest_.remove_prefix(1);
            value |= std::uint64_t{byte & 0x7fU} << shift;
            if (byte < 0x80U) return value;
        }
        throw std::runtime_error("a stored number is cut off");
    }
    std::int64_t get_signed() {
        const std::uint64_t value = get_unsigned();
        return static_cast<std::int64_t>(value >> 1U ^ (0 - (value & 1U)));
    }
    std::string_view get_bytes() {
        const std::uint64_t count = get_unsigned();
        if (count > rest_.size()) throw std::runtime_error("stored bytes are cut off");
        const std::string_view bytes = rest_.substr(0, static_cast<std::size_t>(count));
        rest_.remove_prefix(bytes.size());
        return bytes;
    }

    [[nodiscard]] std::size_t left() const { return rest_.size(); }

private:
    std::string_view rest_;
};

}  // namespace arcade
