#pragma once

#include <bit>

#include <cereal/cereal.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/deque.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/utility.hpp>
#include <cereal/types/variant.hpp>
#include <cereal/types/vector.hpp>

#include "arcade/core/bytes.hpp"

// Archives for cereal whose bytes are the same on every platform; its own write `std::size_t` as wide as it
// is.
namespace arcade::game {

struct StateWriter : cereal::OutputArchive<StateWriter, cereal::AllowEmptyClassElision> {
    StateWriter() : OutputArchive(this) {}

    ByteWriter bytes;
};

struct StateReader : cereal::InputArchive<StateReader, cereal::AllowEmptyClassElision> {
    explicit StateReader(std::string_view saved) : InputArchive(this), bytes(saved) {}

    ByteReader bytes;
};

template <class Archive>
concept StateArchive = std::same_as<Archive, StateWriter> || std::same_as<Archive, StateReader>;

template <class Number>
    requires std::integral<Number> || std::same_as<Number, float>
void save(StateWriter& writer, const Number& number) {
    if constexpr (std::same_as<Number, float>) {
        // With the exponent last, a round number is short.
        writer.bytes.put_unsigned(__builtin_bswap32(std::bit_cast<std::uint32_t>(number)));
    } else if constexpr (std::same_as<Number, char>) {
        writer.bytes.put_unsigned(static_cast<unsigned char>(number));
    } else if constexpr (std::signed_integral<Number>) {
        writer.bytes.put_signed(number);
    } else {
        writer.bytes.put_unsigned(number);
    }
}

template <class Number>
    requires std::integral<Number> || std::same_as<Number, float>
void load(StateReader& reader, Number& number) {
    if constexpr (std::same_as<Number, float>) {
        number =
            std::bit_cast<float>(__builtin_bswap32(static_cast<std::uint32_t>(reader.bytes.get_unsigned())));
    } else if constexpr (std::signed_integral<Number> && !std::same_as<Number, char>) {
        number = static_cast<Number>(reader.bytes.get_signed());
    } else {
        number = static_cast<Number>(reader.bytes.get_unsigned());
    }
}

template <StateArchive Archive, class Value>
void serialize(Archive& archive, cereal::NameValuePair<Value>& named) {
    archive(named.value);
}

template <StateArchive Archive, class Size>
void serialize(Archive& archive, cereal::SizeTag<Size>& tag) {
    archive(tag.size);
}

}  // namespace arcade::game

CEREAL_SETUP_ARCHIVE_TRAITS(arcade::game::StateReader, arcade::game::StateWriter)
