#pragma once

#include <csignal>
#include <cstdlib>

#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

// Each of these lasts as long as its object.
namespace arcade::store {

/// Nothing is written past the first `room` bytes of any file. That includes Catch's report, so check later.
class FullDisk {
public:
    explicit FullDisk(rlim_t room) {
        getrlimit(RLIMIT_FSIZE, &usual_);
        const rlimit limit{room, usual_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &usual_);
        std::signal(SIGXFSZ, usual_handler_);
    }

private:
    rlimit usual_{};
    void (*usual_handler_)(int) = std::signal(SIGXFSZ, SIG_IGN);
};

/// Permissions do not bind root, so root acts as the user `nobody`.
class Unprivileged {
public:
    Unprivileged() {
        if (was_root_ && seteuid(nobody) != 0) std::abort();
    }
    ~Unprivileged() {
        if (was_root_ && seteuid(0) != 0) std::abort();
    }

private:
    static constexpr uid_t nobody = 65534;
    bool was_root_ = geteuid() == 0;
};

/// As on the web, no thread can be started: each would need a stack larger than memory.
class NoThreads {
public:
    NoThreads() {
        pthread_getattr_default_np(&usual_);
        pthread_attr_t huge;
        pthread_attr_init(&huge);
        pthread_attr_setstacksize(&huge, std::size_t{1} << 60U);
        pthread_setattr_default_np(&huge);
        pthread_attr_destroy(&huge);
    }
    ~NoThreads() {
        pthread_setattr_default_np(&usual_);
        pthread_attr_destroy(&usual_);
    }

private:
    pthread_attr_t usual_{};
};

}  // namespace arcade::store
