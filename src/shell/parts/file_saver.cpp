#include "shell/parts/file_saver.hpp"

#include "arcade/core/paths.hpp"

namespace arcade::shell {

void FileSaver::save(std::string_view done, std::string_view failed, Write write) const {
    jobs.run([saver = *this, done, failed, write = std::move(write)]() -> jobs::Jobs::Completion {
        try {
            return [saver, done, path = utf8_of(write(saver.machine))] {
                saver.feedback.last_file = path;
                saver.feedback.notify(done, path, "check");
            };
        } catch (const std::runtime_error& error) {
            return
                [saver, failed, cause = std::string(error.what())] { saver.feedback.notify(failed, cause); };
        }
    });
}

}  // namespace arcade::shell
