#pragma once

#include <cstddef>

#include <malloc.h>

#ifdef __SANITIZE_ADDRESS__
extern "C" std::size_t __sanitizer_get_current_allocated_bytes();  // NOLINT(bugprone-reserved-identifier)
#endif

namespace arcade::testing {

inline std::ptrdiff_t heap_in_use() {
#ifdef __SANITIZE_ADDRESS__
    return static_cast<std::ptrdiff_t>(__sanitizer_get_current_allocated_bytes());
#elif defined(_WIN32)
    std::size_t bytes = 0;
    for (_HEAPINFO block{}; _heapwalk(&block) == _HEAPOK;)
        bytes += block._useflag == _USEDENTRY ? block._size : 0;
    return static_cast<std::ptrdiff_t>(bytes);
#else
    const auto heap = mallinfo2();
    return static_cast<std::ptrdiff_t>(heap.uordblks + heap.hblkhd);
#endif
}

}  // namespace arcade::testing
