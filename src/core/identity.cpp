#include "arcade/core/identity.hpp"

#include <format>
#include <random>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace arcade {

Id new_id() {
    std::random_device entropy;
    return std::uniform_int_distribution<Id>(1)(entropy);
}

std::string hash_of(std::string_view bytes) {
    return std::format("{:016x}", XXH64(bytes.data(), bytes.size(), 0));
}

}  // namespace arcade
