#pragma once

#include <cstddef>
#include <cstdlib>
#include <new>

// Replaces the program's `new` and `delete` in order to count. Include it in one file of a test program.
namespace arcade::testing {

/// How often this thread has called `new`.
inline thread_local std::size_t allocations = 0;

}  // namespace arcade::testing

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++arcade::testing::allocations;
    return std::malloc(size > 0 ? size : 1);
}

void* operator new(std::size_t size) {
    void* memory = operator new(size, std::nothrow);
    if (memory == nullptr) throw std::bad_alloc();
    return memory;
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}
