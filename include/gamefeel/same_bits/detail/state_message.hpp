// gamefeel/same_bits/detail/state_message.hpp: writes and reads the message of states.hpp.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// In order: the tag, the release, the types' signature, the whole length, the values and a seal. See docs/rollback.md.
#ifndef GAMEFEEL_SAME_BITS_DETAIL_STATE_MESSAGE_HPP
#define GAMEFEEL_SAME_BITS_DETAIL_STATE_MESSAGE_HPP

#include "state_walk.hpp"

#include <vector>

namespace gamefeel::same_bits::detail::states {

// Every release starts its messages with the tag and the release, so that it can recognise another release's message.
constexpr std::uint64_t message_tag = 0x74736667U;  // "gfst"
constexpr std::uint64_t message_release = GAMEFEEL_SAME_BITS_VERSION;

constexpr std::size_t tag_width = 4;  // The tag and the release each take this many bytes.
constexpr std::size_t word_width = 8;
constexpr std::size_t signature_at = 2 * tag_width;
constexpr std::size_t length_at = signature_at + word_width;
constexpr std::size_t values_at = length_at + word_width;

constexpr const char* cut_short = "same_bits: the message is cut short";
constexpr const char* other_types = "same_bits: the message holds other types";
constexpr const char* impossible = "same_bits: the message holds a value that its type cannot have";

// Appends the low `width` bytes of `word`, in little-endian order.
inline void append(std::vector<std::uint8_t>& bytes, std::uint64_t word, std::size_t width) {
    for (std::size_t index = 0; index < width; ++index) {
        bytes.push_back(static_cast<std::uint8_t>(word >> (8 * index)));
    }
}
inline std::uint64_t word_at(const std::uint8_t* bytes, std::size_t width) {
    std::uint64_t word = 0;
    for (std::size_t index = 0; index < width; ++index) {
        word |= std::uint64_t{bytes[index]} << (8 * index);
    }
    return word;
}

struct Writer {
    std::vector<std::uint8_t> bytes;

    template <class Number>
    void operator()(Number number) {
        append(bytes, states::word_of(number), width_of<Number>);
    }
};

inline std::uint64_t seal_of(const std::uint8_t* bytes, std::size_t size) {
    std::uint64_t hash = 0;
    for (std::size_t index = 0; index < size; ++index) {
        hash = folded(hash, bytes[index]);
    }
    return hash;
}

inline std::vector<std::uint8_t> wrap(std::uint64_t signature, const std::vector<std::uint8_t>& values) {
    std::vector<std::uint8_t> message;
    append(message, message_tag, tag_width);
    append(message, message_release, tag_width);
    append(message, signature, word_width);
    append(message, values_at + values.size() + word_width, word_width);
    message.insert(message.end(), values.begin(), values.end());
    append(message, seal_of(message.data(), message.size()), word_width);
    return message;
}

// nullptr, or what is wrong with the message's header or its trailing checksum (the seal).
inline const char* why_badly_wrapped(const std::uint8_t* message, std::size_t size, std::uint64_t signature) {
    if (message == nullptr || size < signature_at) {
        return cut_short;
    }
    if (word_at(message, tag_width) != message_tag) {
        return "same_bits: this is no message of gamefeel's";
    }
    if (word_at(message + tag_width, tag_width) != message_release) {
        return "same_bits: the message is from another release";
    }
    if (size < values_at + word_width || size < word_at(message + length_at, word_width)) {
        return cut_short;
    }
    if (size > word_at(message + length_at, word_width)) {
        return "same_bits: the message is too long";
    }
    if (word_at(message + size - word_width, word_width) != seal_of(message, size - word_width)) {
        return "same_bits: the message is damaged";
    }
    return word_at(message + signature_at, word_width) == signature ? nullptr : other_types;
}

template <class Value>
using Resize = decltype(std::declval<Value&>().resize(std::size_t{}));

// A message is read twice: first in a dry run, which validates and stores nothing, and then to store the values.
class Reader {
public:
    Reader(const std::uint8_t* message, std::size_t size)
        : next_(message + values_at), left_(size - values_at - word_width) {}

    template <class Value>
    void read(Value& value, bool stores) {
        static_assert(!std::is_const_v<Value>, "A message cannot be read into what is const");
        constexpr Kind kind = kind_of<Value>();
        if constexpr (kind == Kind::number) {
            const auto number = take<Value>();
            if (stores) {
                value = number;
            }
        } else if constexpr (kind == Kind::optional) {
            read_optional(value, stores);
        } else if constexpr (kind == Kind::axes) {
            for (glm::length_t axis = 0; axis < axes_of<Value>; ++axis) {
                read(value[axis], stores);
            }
        } else if constexpr (kind == Kind::row) {
            read_row(value, stores);
        } else if constexpr (has<LibraryList, Value>) {
            Value whole = value;  // `is_possible` needs the whole record, even in the dry run.
            read_members(whole, true);
            fail_unless(problem_ != nullptr || is_possible(Rule{}, whole), impossible);
            if (stores) {
                value = whole;
            }
        } else {
            read_members(value, stores);
        }
    }

    // nullptr, or the first thing that was wrong.
    const char* finish() {
        fail_unless(left_ == 0, other_types);
        return problem_;
    }

private:
    bool fail_unless(bool condition, const char* otherwise) {
        problem_ = problem_ == nullptr && !condition ? otherwise : problem_;
        return problem_ == nullptr;
    }

    // Reads the next `width` bytes as a word. Gives zero once anything is wrong.
    std::uint64_t take_word(std::size_t width) {
        if (!fail_unless(width <= left_, other_types)) {
            return 0;
        }
        left_ -= width;
        return word_at(std::exchange(next_, next_ + width), width);
    }

    template <class Number>
    Number take() {
        const std::uint64_t word = take_word(width_of<Number>);
        const auto number = states::number_of<Number>(word);
        fail_unless(states::word_of(number) == word && is_possible(Rule{}, number), impossible);
        return number;
    }

    template <class Record>
    void read_members(Record& record, bool stores) {
        states::with_members(record, [&](auto&... members) { (this->read(members, stores), ...); });
    }

    template <class Value>
    void read_optional(std::optional<Value>& value, bool stores) {
        std::optional<Value> spare;
        std::optional<Value>& place = stores || value ? value : spare;
        if (take<bool>()) {
            read(place ? *place : place.emplace(), stores);
        } else if (stores) {
            value.reset();
        }
    }

    // The dry run resizes nothing, so a false count allocates no memory.
    template <class Row>
    void read_row(Row& row, bool stores) {
        const auto count = take<std::size_t>();
        if constexpr (has<Resize, Row>) {
            if (stores) {
                row.resize(count);
            }
        } else {
            fail_unless(count == std::size(row), "same_bits: the message holds an array of another length");
        }
        for (std::size_t index = 0; index < count && problem_ == nullptr; ++index) {
            if (index < std::size(row)) {
                read(std::data(row)[index], stores);
            } else if constexpr (has<Resize, Row>) {
                Item<Row> spare{};
                read(spare, false);
            }
        }
    }

    const std::uint8_t* next_;
    std::size_t left_;
    const char* problem_ = nullptr;
};

}  // namespace gamefeel::same_bits::detail::states

#endif  // GAMEFEEL_SAME_BITS_DETAIL_STATE_MESSAGE_HPP
