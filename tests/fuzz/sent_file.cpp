#include "arcade/store/sent_file.hpp"

#include "arcade/core/command_log.hpp"
#include "store/seal.hpp"

/// Each input is sealed first, or the fuzzer would never get past the seal.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace arcade;
    std::string bytes(data, data + size);
    if (size >= store::seal_offset + store::seal_size) bytes = store::sealed(std::move(bytes));
    try {
        const store::Recording recording = store::read_sent(bytes);
        LogReader log(recording.log);
        for (int tick = 0; tick < 2000 && log.next(); ++tick) {
        }
    } catch (const std::runtime_error&) {
        return 0;
    }
    return 0;
}
