#include "arcade/core/command_log.hpp"

#include <span>
#include <utility>

// A piece is a list of stretches. Each has a mask of the fields that changed, their differences, and its
// length in ticks.
namespace arcade {
namespace {

using Fields = LogWriter::Fields;

/// One seat's fields. Those that change most come first, which keeps the mask to one byte.
enum Field : std::uint8_t {
    pointer_x,
    pointer_y,
    held,
    pressed,
    move_x,
    move_y,
    tilt,
    drag_x,
    drag_y,
    has_pointer,
    fields_of_a_seat
};
static_assert(Fields{}.size() == fields_of_a_seat * most_seats + 1);

constexpr float place_steps = 16;
constexpr float stick_steps = 64;
constexpr float tilt_steps = 32;
constexpr float farthest = 1 << 16;
constexpr unsigned press_bits = 5;
constexpr unsigned most_presses = 12;

std::int64_t on_grid(float value, float steps) {
    return std::isnan(value) ? 0 : std::llround(std::clamp(value, -farthest, farthest) * steps);
}

void flatten(const Input& input, std::span<std::int64_t> fields) {
    for (const Action action : input.held) fields[held] |= std::int64_t{1} << static_cast<unsigned>(action);
    for (unsigned index = 0; const Action action : input.pressed) {
        if (index < most_presses)
            fields[pressed] |= (static_cast<std::int64_t>(action) + 1) << (press_bits * index++);
    }
    const Vec2 pointer = input.pointer.value_or(Vec2{});
    fields[has_pointer] = input.pointer ? 1 : 0;
    fields[pointer_x] = on_grid(pointer.x, place_steps);
    fields[pointer_y] = on_grid(pointer.y, place_steps);
    fields[drag_x] = on_grid(input.drag.x, place_steps);
    fields[drag_y] = on_grid(input.drag.y, place_steps);
    fields[move_x] = on_grid(input.move.x, stick_steps);
    fields[move_y] = on_grid(input.move.y, stick_steps);
    fields[tilt] = on_grid(input.tilt, tilt_steps);
}

Input input_from(std::span<const std::int64_t> fields) {
    const auto off_grid = [&](Field field, float steps) { return static_cast<float>(fields[field]) / steps; };
    Input input{.move = {off_grid(move_x, stick_steps), off_grid(move_y, stick_steps)},
                .drag = {off_grid(drag_x, place_steps), off_grid(drag_y, place_steps)},
                .tilt = off_grid(tilt, tilt_steps)};
    if (fields[has_pointer] != 0)
        input.pointer = {off_grid(pointer_x, place_steps), off_grid(pointer_y, place_steps)};
    auto bits = static_cast<std::uint64_t>(fields[held]);
    for (std::size_t action = 0; bits != 0 && action < action_count; ++action, bits >>= 1U) {
        if ((bits & 1U) != 0) input.held.add(static_cast<Action>(action));
    }
    for (bits = static_cast<std::uint64_t>(fields[pressed]); bits != 0; bits >>= press_bits) {
        const std::uint64_t action = bits % (1U << press_bits) - 1;
        if (action < action_count) input.pressed.add(static_cast<Action>(action));
    }
    return input;
}

Fields flattened(const Command& command) {
    Fields fields{};
    for (std::size_t seat = 0; seat < most_seats; ++seat)
        flatten(command.seats.at(seat), std::span(fields).subspan(seat * fields_of_a_seat));
    fields.back() = command.plays_on ? 1 : 0;
    return fields;
}

Command command_from(const Fields& fields) {
    Command command;
    for (std::size_t seat = 0; seat < most_seats; ++seat)
        command.seats.at(seat) = input_from(std::span(fields).subspan(seat * fields_of_a_seat));
    command.plays_on = fields.back() != 0;
    return command;
}

}  // namespace

Command rounded(const Command& command) {
    return command_from(flattened(command));
}

void LogWriter::add(const Command& command) {
    const Fields fields = flattened(command);
    if (repeats_ == 0 || fields != last_) {
        write_repeats();
        std::uint64_t changed = 0;
        for (std::size_t field = 0; field < fields.size(); ++field)
            changed |= fields[field] != last_[field] ? std::uint64_t{1} << field : 0;
        bytes_.put_unsigned(changed);
        for (std::size_t field = 0; field < fields.size(); ++field) {
            if (fields[field] != last_[field]) bytes_.put_signed(fields[field] - last_[field]);
        }
        last_ = fields;
    }
    ++repeats_;
}

std::string LogWriter::take_piece() {
    write_repeats();
    return std::exchange(*this, {}).bytes_.take();
}

void LogWriter::write_repeats() {
    if (repeats_ > 0) bytes_.put_unsigned(std::exchange(repeats_, 0));
}

std::optional<Command> LogReader::next() {
    while (repeats_left_ == 0) {
        if (bytes_.left() == 0) {
            if (pieces_.empty()) return std::nullopt;
            bytes_ = ByteReader(pieces_.front());
            pieces_ = pieces_.subspan(1);
            fields_ = {};
            continue;
        }
        std::uint64_t changed = bytes_.get_unsigned();
        for (std::int64_t& field : fields_) {
            // Unsigned, so that damaged differences wrap around.
            const auto difference = static_cast<std::uint64_t>((changed & 1U) != 0 ? bytes_.get_signed() : 0);
            field = static_cast<std::int64_t>(static_cast<std::uint64_t>(field) + difference);
            changed >>= 1U;
        }
        repeats_left_ = bytes_.get_unsigned();
        if (repeats_left_ == 0) throw std::runtime_error("a log has a stretch of no length");
    }
    --repeats_left_;
    return command_from(fields_);
}

}  // namespace arcade
