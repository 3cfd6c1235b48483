// Where each number of a value lies in memory, so that a test can change it.
#pragma once

#include "same_bits/states/every_state.hpp"

#include <cstring>
#include <string>
#include <string_view>
#include <vector>

namespace support {

using Message = std::vector<std::uint8_t>;

enum class Sort { real, integer, truth, choice, optional_flag };

struct Place {
    unsigned char* bytes;
    std::size_t size;
    Sort sort;
    bool is_internal;

    template <class Number>
    void put(Number number) const {
        std::memcpy(bytes, &number, sizeof number);
    }
    void set_real(double number) const { size == 4 ? put(static_cast<float>(number)) : put(number); }
    void set_integer(std::uint64_t number) const {
        size == 1   ? put(static_cast<std::uint8_t>(number))
        : size == 4 ? put(static_cast<std::uint32_t>(number))
                    : put(number);
    }
};

struct PlaceFinder {
    bool fills_optionals = false;
    std::vector<Place> places{};

    template <class Value>
    void find(Value& value, bool is_internal = false) {
        namespace states = gf::same_bits::detail::states;
        constexpr states::Kind kind = states::kind_of<Value>();
        [[maybe_unused]] auto* const bytes = reinterpret_cast<unsigned char*>(&value);
        if constexpr (kind == states::Kind::number) {
            const Sort sort = std::is_floating_point_v<Value> ? Sort::real
                              : std::is_enum_v<Value>         ? Sort::choice
                              : std::is_same_v<Value, bool>   ? Sort::truth
                                                              : Sort::integer;
            places.push_back({bytes, sizeof value, sort, is_internal});
        } else if constexpr (kind == states::Kind::optional) {
            places.push_back({bytes + sizeof *value, 1, Sort::optional_flag, is_internal});  // In every library.
            if (value || fills_optionals) {
                find(value ? *value : value.emplace(), is_internal);
            }
        } else if constexpr (kind == states::Kind::axes) {
            for (glm::length_t axis = 0; axis < states::axes_of<Value>; ++axis) {
                find(value[axis], is_internal);
            }
        } else if constexpr (kind == states::Kind::row) {
            for (auto& item : value) {
                find(item, is_internal);
            }
        } else {
            if constexpr (states::has<states::LibraryList, Value>) {
                is_internal = is_internal || is_inner(states::Listed<Value>::name);
            }
            states::with_members(value, [&](auto&... members) { (this->find(members, is_internal), ...); });
        }
    }

    static bool is_inner(std::string_view name) {
        return name.find("detail") != std::string_view::npos || name.find("Internal") != std::string_view::npos;
    }
};

template <class Value>
std::vector<Place> places_in(Value& value, bool fills_optionals = false) {
    PlaceFinder finder{fills_optionals};
    finder.find(value);
    return finder.places;
}

// Every slot in use, and every number set from a count. It is not a game that could be played.
inline EveryState filled_game() {
    EveryState game;
    std::uint64_t count = 0;
    for (const Place& place : places_in(game, true)) {
        ++count;
        if (place.sort == Sort::real) {
            place.set_real(static_cast<double>(count) / 8);
        } else if (place.sort != Sort::optional_flag) {
            place.set_integer(place.sort == Sort::integer ? count + 16 : count % 2);
        }
    }
    return game;
}

// Gives a changed message the length and the seal that a forger would.
inline void reseal(Message& message) {
    const auto put = [&](std::size_t at, std::uint64_t word) {
        for (std::size_t index = 0; index < 8; ++index) {
            message[at + index] = static_cast<std::uint8_t>(word >> (8 * index));
        }
    };
    put(16, message.size());
    put(message.size() - 8, gf::same_bits::detail::states::seal_of(message.data(), message.size() - 8));
}

// The reason for a refusal, or "accepted".
template <class... Values>
std::string fate_of(const Message& message, Values&... values) {
    const char* reason = gf::same_bits::from_message(message.data(), message.size(), values...);
    return reason != nullptr ? reason : "accepted";
}

inline bool says(const std::string& fate, const char* words) { return fate.find(words) != std::string::npos; }

}  // namespace support

using gf::same_bits::checksum;
using gf::same_bits::identical;
using gf::same_bits::to_message;
using support::fate_of;
using support::Message;
using support::says;
