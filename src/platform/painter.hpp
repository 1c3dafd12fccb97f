#pragma once

#include <memory>
#include <unordered_map>

#include "arcade/jobs/jobs.hpp"
#include "platform/fonts.hpp"

namespace arcade::platform {

/// Turns unfinished images into pixels, the large ones on every core.
class Painter {
public:
    explicit Painter(Fonts& fonts);

    /// Hands `image` to the workers, or keeps it with them for another frame. Returns false for an image that
    /// is quicker to paint on the spot.
    bool order(const gfx::Image& image);
    /// Whether `paint` would have to wait for an order.
    [[nodiscard]] bool is_working_on(const gfx::Image& image) const;
    [[nodiscard]] gfx::Bitmap paint(const gfx::Image& image);

    /// Cancels what was not ordered since the last call.
    void end_frame();

private:
    class Easel;
    struct Order {
        std::shared_ptr<Easel> easel;
        bool is_wanted = true;
    };

    Fonts& fonts_;
    std::unordered_map<std::uint64_t, Order> orders_;
    jobs::Jobs jobs_;
};

}  // namespace arcade::platform
