// gamefeel/same_bits/states.hpp: checksums, exact comparison and hand-over of states, for lockstep and rollback.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: detail/state_*.hpp. For a system's states, include the file of its name beside this one, such as
// same_bits/ricochet.hpp. The calls give the same bytes on every platform, with or without GAMEFEEL_SAME_BITS; it is
// for the states to stay the same that you need the macro.
//
// ```cpp
// namespace gf = gamefeel;
// struct Game {
//     int frame = 0;
//     std::vector<float> health;
//     auto members() { return std::tie(frame, health); }
// };
// Game game;
//
// bool agrees_with(std::uint64_t theirs) { return gf::same_bits::checksum(game) == theirs; }
// std::vector<std::uint8_t> welcome() { return gf::same_bits::to_message(game); }
// bool join(const std::vector<std::uint8_t>& message) {
//     return gf::same_bits::from_message(message.data(), message.size(), game) == nullptr;
// }
// ```
//
// A value is a state, a number, a bool, an enum, or a glm vector, quaternion or matrix; an optional, pair, tuple or
// contiguous range of values; or a type of your own with `members()`, as above, which must change nothing.
// Padding and unused slots do not count. -0 is not +0, since it can lead to other results. All NaNs are one.
#ifndef GAMEFEEL_SAME_BITS_STATES_HPP
#define GAMEFEEL_SAME_BITS_STATES_HPP

#include "detail/state_message.hpp"

#if GAMEFEEL_SAME_BITS_VERSION != 10200
#error "same_bits/states.hpp needs the detail/state_*.hpp of its own release"
#endif

namespace gamefeel::same_bits {

/// A hash of all the values, in order. To chain, pass the sum so far as one of them. It finds accidents, not cheats,
/// and may change with the release. Allocates nothing.
template <class... Values>
[[nodiscard]] std::uint64_t checksum(const Values&... values);

/// Whether two values are the same to the bit, `internal` included. Allocates nothing.
template <class Value>
[[nodiscard]] bool identical(const Value& first, const Value& second);

/// Serialises the values for a peer that runs this release. It is not a save format: no other release will read it.
template <class... Values>
[[nodiscard]] std::vector<std::uint8_t> to_message(const Values&... values);

/// Sets the values from a message of the same types, and gives nullptr. Or refuses it, changes nothing, and gives the
/// reason. Whatever it accepts is safe to give to the library; an index into an array of yours is yours to check.
template <class... Values>
[[nodiscard]] const char* from_message(const void* message, std::size_t size, Values&... values);

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

template <class... Values>
std::uint64_t checksum(const Values&... values) {
    detail::states::Sum sum;
    (detail::states::each_number(values, sum), ...);
    return sum.hash;
}

template <class Value>
bool identical(const Value& first, const Value& second) {
    return detail::states::are_same(first, second);
}

template <class... Values>
std::vector<std::uint8_t> to_message(const Values&... values) {
    constexpr std::uint64_t signature = detail::states::signature_of_all<Values...>();
    detail::states::Writer writer;
    (detail::states::each_number(values, writer), ...);
    return detail::states::wrap(signature, writer.bytes);
}

template <class... Values>
const char* from_message(const void* message, std::size_t size, Values&... values) {
    constexpr std::uint64_t signature = detail::states::signature_of_all<Values...>();
    const auto* bytes = static_cast<const std::uint8_t*>(message);
    const auto read_all = [&](bool stores) {
        detail::states::Reader reader{bytes, size};
        (reader.read(values, stores), ...);
        return reader.finish();
    };
    const char* problem = detail::states::why_badly_wrapped(bytes, size, signature);
    problem = problem != nullptr ? problem : read_all(false);
    return problem != nullptr ? problem : read_all(true);
}

}  // namespace gamefeel::same_bits

#endif  // GAMEFEEL_SAME_BITS_STATES_HPP
