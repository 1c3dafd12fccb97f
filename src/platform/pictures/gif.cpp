#include <array>
#include <optional>

#include <gif_lib.h>

#include "platform/pictures/formats.hpp"
#include "platform/sdl.hpp"

// SDL_image reads GIF too, but it shows half of one that is cut off, and crashes on some that are damaged.
namespace arcade::platform::pictures {
namespace {

void close_gif(GifFileType* gif) {
    DGifCloseFile(gif, nullptr);
}

int supply_gif(GifFileType* gif, GifByteType* into, int wanted) {
    auto& unread = *static_cast<std::string_view*>(gif->UserData);
    const std::size_t count = std::min(unread.size(), static_cast<std::size_t>(wanted));
    std::copy_n(data_of(unread), count, into);
    unread.remove_prefix(count);
    return static_cast<int>(count);
}

/// Notes in `control` which colour the next frame leaves clear, if this extension says.
void read_gif_extension(GifFileType& gif, GraphicsControlBlock& control) {
    int code = 0;
    GifByteType* block = nullptr;
    require_sound(DGifGetExtension(&gif, &code, &block) == GIF_OK);
    if (code == GRAPHICS_EXT_FUNC_CODE && block != nullptr) DGifExtensionToGCB(block[0], block + 1, &control);
    while (block != nullptr) require_sound(DGifGetExtensionNext(&gif, &block) == GIF_OK);
}

void skip_gif_frame(GifFileType& gif) {
    GifByteType* block = nullptr;
    do {
        require_sound(DGifGetCodeNext(&gif, &block) == GIF_OK);
    } while (block != nullptr);
}

std::array<gfx::Color, 256> gif_palette(const GifFileType& gif, int clear_index) {
    const ColorMapObject* map = gif.Image.ColorMap != nullptr ? gif.Image.ColorMap : gif.SColorMap;
    std::array<gfx::Color, 256> palette{};
    for (int index = 0; map != nullptr && index < map->ColorCount; ++index) {
        const auto [red, green, blue] = map->Colors[index];
        if (index != clear_index) palette.at(static_cast<std::size_t>(index)) = {blue, green, red, 255};
    }
    return palette;
}

gfx::Bitmap read_gif_frame(GifFileType& gif, int clear_index, gfx::PictureBounds bounds) {
    struct Pass {
        int first_row;
        int step;
    };
    const gfx::PixelSize size = checked_size(gif.Image.Width, gif.Image.Height);
    std::vector<std::vector<GifPixelType>> lines(static_cast<std::size_t>(size.height));
    for (const Pass pass : gif.Image.Interlace ? std::vector<Pass>{{0, 8}, {4, 8}, {2, 4}, {1, 2}}
                                               : std::vector<Pass>{{0, 1}}) {
        for (int y = pass.first_row; y < size.height; y += pass.step) {
            auto& line = lines[static_cast<std::size_t>(y)];
            line.resize(static_cast<std::size_t>(size.width));
            require_sound(DGifGetLine(&gif, line.data(), size.width) == GIF_OK);
        }
    }
    const auto palette = gif_palette(gif, clear_index);
    std::vector<gfx::Color> row(static_cast<std::size_t>(size.width));
    const auto coloured = [&](int y) {
        std::ranges::transform(lines[static_cast<std::size_t>(y)], row.begin(),
                               [&](GifPixelType index) { return palette[index]; });
        return std::span<const gfx::Color>(row);
    };
    return scaled(coloured, size, size_within(size, bounds));
}

}  // namespace

gfx::Bitmap decode_gif(std::string_view bytes, gfx::PictureBounds bounds) {
    const Owned<GifFileType, close_gif> gif(DGifOpen(&bytes, supply_gif, nullptr));
    require_sound(gif != nullptr);
    std::ignore = checked_size(std::max(gif->SWidth, 1), std::max(gif->SHeight, 1));
    GraphicsControlBlock control{.TransparentColor = NO_TRANSPARENT_COLOR};
    std::optional<gfx::Bitmap> first_frame;
    for (GifRecordType record = UNDEFINED_RECORD_TYPE; record != TERMINATE_RECORD_TYPE && !bytes.empty();) {
        require_sound(DGifGetRecordType(gif.get(), &record) == GIF_OK);
        if (record == EXTENSION_RECORD_TYPE) read_gif_extension(*gif, control);
        if (record != IMAGE_DESC_RECORD_TYPE) continue;
        require_sound(DGifGetImageDesc(gif.get()) == GIF_OK);
        if (first_frame) {
            skip_gif_frame(*gif);
        } else {
            first_frame = read_gif_frame(*gif, control.TransparentColor, bounds);
        }
    }
    if (!first_frame) throw gfx::PictureError(gfx::PictureFault::damaged);
    return std::move(*first_frame);
}

}  // namespace arcade::platform::pictures
