// gamefeel/same_bits/detail/state_walk.hpp: takes any value apart into its numbers, for states.hpp.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// A value is a number, an optional, a row of like items, or a record of unlike ones. The headers in same_bits/ list the
// members of the library's records, and may add two rules for a type: `is_possible` and `clear_unused`.
#ifndef GAMEFEEL_SAME_BITS_DETAIL_STATE_WALK_HPP
#define GAMEFEEL_SAME_BITS_DETAIL_STATE_WALK_HPP
#define GAMEFEEL_SAME_BITS_VERSION 10200  // 10000 major + 100 minor + patch

#include <glm/fwd.hpp>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <iterator>
#include <optional>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>

// Follows `template <...>`. A structured binding must name every member, so a new one does not compile until it is
// here. NOLINTBEGIN(bugprone-macro-parentheses): Type is a type.
#define GAMEFEEL_DETAIL_LIST(Type, ...)                 \
    struct Listed<Type> {                               \
        static constexpr std::string_view name = #Type; \
        template <class Visit>                          \
        static auto members(Type& whole, Visit visit) { \
            auto& [__VA_ARGS__] = whole;                \
            return visit(__VA_ARGS__);                  \
        }                                               \
    }
// NOLINTEND(bugprone-macro-parentheses)

namespace gamefeel::same_bits::detail::states {

template <class Value>
struct Listed {};

// A quaternion's members are listed by name, since glm's settings change their order in memory.
template <class Number, glm::qualifier Qualifier>
struct Listed<glm::qua<Number, Qualifier>> {
    static constexpr std::string_view name = "quat";
    template <class Visit>
    static auto members(glm::qua<Number, Qualifier>& whole, Visit visit) {
        return visit(whole.w, whole.x, whole.y, whole.z);
    }
};

// A tag for argument-dependent lookup, which finds this namespace's overloads wherever they are declared.
struct Rule {};

// Whether the library could have made this value, as far as its safety rests on that. Its members have passed already.
// An enum's rule is a switch with no default, so that a new enumerator is a warning.
template <class Value>
bool is_possible(Rule /*rule*/, const Value& /*value*/) {
    return true;
}

// `void clear_unused(Rule, Value&)` resets what nothing will read again, so that it tells no states apart.
template <class Value>
using ClearUnused = decltype(clear_unused(Rule{}, std::declval<Value&>()));

// ---- Kinds of value

template <template <class> class Expression, class Value, class = void>
inline constexpr bool has = false;
template <template <class> class Expression, class Value>
inline constexpr bool has<Expression, Value, std::void_t<Expression<Value>>> = true;

template <class Value>
using Bare = std::remove_cv_t<std::remove_reference_t<Value>>;
template <class Value>
using LibraryList = decltype(Listed<Value>::name);
template <class Value>
using OwnList = decltype(std::declval<Value&>().members());
template <class Value>
using TupleSize = decltype(std::tuple_size<Value>::value);
template <class Value>
using Data = decltype(std::data(std::declval<Value&>()) + std::size(std::declval<Value&>()));
template <class Value>
using Item = Bare<decltype(std::declval<Value&>()[0])>;
template <class Value>
using FixedBase = decltype(Value{std::underlying_type_t<Value>{}});

template <class Value>
inline constexpr bool is_optional = false;
template <class Value>
inline constexpr bool is_optional<std::optional<Value>> = true;

// A glm vector's components, or a matrix's columns. 0 for anything else.
template <class Value>
inline constexpr glm::length_t axes_of = 0;
template <glm::length_t Size, class Number, glm::qualifier Qualifier>
inline constexpr glm::length_t axes_of<glm::vec<Size, Number, Qualifier>> = Size;
template <glm::length_t Columns, glm::length_t Rows, class Number, glm::qualifier Qualifier>
inline constexpr glm::length_t axes_of<glm::mat<Columns, Rows, Number, Qualifier>> = Columns;

enum class Kind { number, optional, axes, row, record };

template <class Value>
constexpr Kind kind_of() {
    if constexpr (std::is_arithmetic_v<Value> || std::is_enum_v<Value>) {
        return Kind::number;
    } else if constexpr (is_optional<Value>) {
        return Kind::optional;
    } else if constexpr (axes_of<Value> != 0) {
        return Kind::axes;
    } else if constexpr (has<Data, Value> && !has<OwnList, Value>) {
        return Kind::row;
    } else {
        static_assert(
            has<LibraryList, Value> || has<OwnList, Value> || has<TupleSize, Value>,
            "same_bits does not know this type. For a state, include same_bits/<its system>.hpp. For a result or "
            "settings, pass the members. Give a type of your own `auto members() { return std::tie(...); }`. "
            "A pointer is never the same elsewhere");
        return Kind::record;
    }
}

template <class Tuple>
inline constexpr bool is_tie = false;
template <class First, class... Rest>
inline constexpr bool is_tie<std::tuple<First&, Rest&...>> = true;

// A `members()` that comes from a base would leave out what the type adds.
template <class Member, class Owner>
Owner* owner_of(Member Owner::*member);
template <class Value>
using InheritedList = std::enable_if_t<!std::is_same_v<decltype(states::owner_of(&Value::members)), Value*>>;

// Calls `visit(members...)`. One list serves for reading and for writing; a record that came as const is only read.
// The library's lists make no tuple, since those are slow to compile.
template <class Record, class Visit>
auto with_members(const Record& record, Visit visit) {
    auto& whole = const_cast<Record&>(record);
    if constexpr (has<LibraryList, Record>) {
        return Listed<Record>::members(whole, visit);
    } else if constexpr (has<OwnList, Record>) {
        static_assert(is_tie<OwnList<Record>>, "members() must return std::tie of one member or more");
        static_assert(!has<InheritedList, Record>,
                      "A derived type needs its own `auto members() { return std::tie<Base>(*this, ...); }`");
        return std::apply(visit, whole.members());
    } else {
        return std::apply(visit, whole);
    }
}

// Returns the value itself, or a copy with its unused slots cleared if its type has a `clear_unused`.
template <class Value>
decltype(auto) in_use(const Value& value) {
    if constexpr (has<ClearUnused, Value>) {
        Value copy = value;
        clear_unused(Rule{}, copy);
        return copy;
    } else {
        return (value);
    }
}

template <class Items>
void clear_from(Items& items, std::size_t first) {
    for (std::size_t index = first; index < items.size(); ++index) {
        items[index] = {};
    }
}

// ---- Numbers

// Bytes in a message. `long` and `size_t` have 4 or 8, and are other names for the fixed types, so all those take 8.
template <class Number>
inline constexpr std::size_t width_of = std::is_floating_point_v<Number>               ? sizeof(Number)
                                        : std::is_enum_v<Number> || sizeof(Number) > 2 ? 8
                                                                                       : sizeof(Number);

// Plain `char` is signed on x86 and unsigned on ARM.
template <class Number>
inline constexpr bool has_sign = std::is_signed_v<Number> && !std::is_same_v<Number, char>;

template <class Real>
using BitsOf = std::conditional_t<std::is_same_v<Real, float>, std::uint32_t, std::uint64_t>;

// The low `width_of` bytes stand for the number. All NaNs are one, since processors give them different bits.
template <class Number>
std::uint64_t word_of(Number number) {
    static_assert(sizeof(Number) <= 8 && !std::is_same_v<Number, long double> && !std::is_same_v<Number, wchar_t>,
                  "The size of this kind of number differs between platforms");
    if constexpr (std::is_floating_point_v<Number>) {
        constexpr bool is_float = std::is_same_v<Number, float>;
        constexpr std::uint64_t all_but_sign = is_float ? 0x7FFFFFFFU : 0x7FFFFFFFFFFFFFFFU;
        constexpr std::uint64_t infinity = is_float ? 0x7F800000U : 0x7FF0000000000000U;
        constexpr std::uint64_t not_a_number = is_float ? 0x7FC00000U : 0x7FF8000000000000U;
        BitsOf<Number> bits = 0;
        std::memcpy(&bits, &number, sizeof bits);
        return (bits & all_but_sign) > infinity ? not_a_number : bits;
    } else if constexpr (std::is_enum_v<Number>) {
        return states::word_of(static_cast<std::underlying_type_t<Number>>(number));
    } else if constexpr (std::is_same_v<Number, bool>) {
        return number ? 1 : 0;
    } else if constexpr (width_of<Number> < 8) {
        return static_cast<std::make_unsigned_t<Number>>(number);
    } else {
        return static_cast<std::uint64_t>(number);
    }
}

// Undoes `word_of`, for every word that it gives.
template <class Number>
Number number_of(std::uint64_t word) {
    if constexpr (std::is_floating_point_v<Number>) {
        const auto bits = static_cast<BitsOf<Number>>(word);
        Number number = 0;
        std::memcpy(&number, &bits, sizeof bits);
        return number;
    } else if constexpr (std::is_enum_v<Number>) {
        static_assert(has<FixedBase, Number>,
                      "Use an enum class, or give the enum a base, so that any value is defined");
        return static_cast<Number>(states::number_of<std::underlying_type_t<Number>>(word));
    } else {
        return static_cast<Number>(word);
    }
}

// ---- The walks

// Calls `visit(number)` for each number in a value, in the order of the message.
template <class Value, class Visit>
void each_number(const Value& value, Visit& visit) {
    constexpr Kind kind = kind_of<Value>();
    if constexpr (kind == Kind::number) {
        visit(value);
    } else if constexpr (kind == Kind::optional) {
        visit(value.has_value());
        if (value) {
            states::each_number(*value, visit);
        }
    } else if constexpr (kind == Kind::axes) {
        for (glm::length_t axis = 0; axis < axes_of<Value>; ++axis) {
            states::each_number(value[axis], visit);
        }
    } else if constexpr (kind == Kind::row) {
        visit(std::uint64_t{std::size(value)});
        for (const auto& item : value) {
            states::each_number(item, visit);
        }
    } else {
        states::with_members(states::in_use(value),
                             [&](const auto&... members) { (states::each_number(members, visit), ...); });
    }
}

template <class Value>
bool are_same(const Value& first, const Value& second);

// Compares a record's members with those of another, one by one.
template <class Record>
struct SameAs {
    const Record& other;

    template <class... Members>
    bool operator()(const Members&... own) const {
        return states::with_members(other,
                                    [&](const Members&... others) { return (states::are_same(own, others) && ...); });
    }
};

template <class Value>
bool are_same(const Value& first, const Value& second) {
    constexpr Kind kind = kind_of<Value>();
    if constexpr (kind == Kind::number) {
        return states::word_of(first) == states::word_of(second);
    } else if constexpr (kind == Kind::optional) {
        return first && second ? states::are_same(*first, *second) : !first && !second;
    } else if constexpr (kind == Kind::axes) {
        bool same = true;
        for (glm::length_t axis = 0; same && axis < axes_of<Value>; ++axis) {
            same = states::are_same(first[axis], second[axis]);
        }
        return same;
    } else if constexpr (kind == Kind::row) {
        bool same = std::size(first) == std::size(second);
        for (std::size_t index = 0; same && index < std::size(first); ++index) {
            same = states::are_same(std::data(first)[index], std::data(second)[index]);
        }
        return same;
    } else {
        return states::with_members(states::in_use(first), SameAs<Value>{states::in_use(second)});
    }
}

struct RangeTest {
    double limit;
    bool passes = true;

    template <class Number>
    void operator()([[maybe_unused]] Number number) {
        if constexpr (std::is_floating_point_v<Number>) {
            passes = passes && states::word_of(double{number}) << 1U <= states::word_of(limit) << 1U;
        }
    }
};

// Whether no float or double in the values is larger than `limit`, either way, or NaN. By the bits, for -ffast-math.
template <class... Values>
bool are_within(double limit, const Values&... values) {
    RangeTest test{limit};
    (states::each_number(values, test), ...);
    return test.passes;
}

// This bound exceeds any length or speed made from floats, yet a product of six such numbers fits a double.
constexpr double largest_measure = 1e50;

// ---- Hashes

// A step of SplitMix64. It is one-to-one in each argument, so a change in a single word always shows.
constexpr std::uint64_t folded(std::uint64_t hash, std::uint64_t word) {
    hash = (hash ^ word) + 0x9E3779B97F4A7C15U;
    hash = (hash ^ (hash >> 30U)) * 0xBF58476D1CE4E5B9U;
    hash = (hash ^ (hash >> 27U)) * 0x94D049BB133111EBU;
    return hash ^ (hash >> 31U);
}

struct Sum {
    std::uint64_t hash = 0;

    template <class Number>
    void operator()(Number number) {
        hash = folded(hash, states::word_of(number));
    }
};

template <class Value>
constexpr std::uint64_t signature_of();

template <class... Values>
constexpr std::uint64_t signature_of_all() {
    std::uint64_t hash = 0;
    ((hash = folded(hash, signature_of<Values>())), ...);
    return hash;
}

// Hashes the types of a record's members at compile time. Only the type of the call's result is used.
struct SignMembers {
    template <class... Members>
    auto operator()(const Members&... /*members*/) const {
        return std::integral_constant<std::uint64_t, signature_of_all<Members...>()>{};
    }
};

template <class Record>
constexpr std::uint64_t record_signature() {
    std::uint64_t hash = decltype(states::with_members(std::declval<Record&>(), SignMembers{}))::value;
    if constexpr (has<LibraryList, Record>) {
        for (const char letter : Listed<Record>::name) {
            hash = folded(hash, static_cast<unsigned char>(letter));
        }
    }
    return hash;
}

// A hash of a type's structure, which tells types apart and is the same on every platform.
template <class Value>
constexpr std::uint64_t signature_of() {
    constexpr Kind kind = kind_of<Value>();
    constexpr std::uint64_t hash = folded(0, static_cast<std::uint64_t>(kind));
    if constexpr (kind == Kind::number) {
        constexpr std::uint64_t family = std::is_same_v<Value, bool>       ? 0
                                         : std::is_enum_v<Value>           ? 1
                                         : std::is_floating_point_v<Value> ? 2
                                         : has_sign<Value>                 ? 3
                                                                           : 4;
        return folded(folded(hash, family), width_of<Value>);
    } else if constexpr (kind == Kind::optional) {
        return folded(hash, signature_of<Bare<typename Value::value_type>>());
    } else if constexpr (kind == Kind::record) {
        return folded(hash, record_signature<Value>());
    } else {
        return folded(folded(hash, static_cast<std::uint64_t>(axes_of<Value>)), signature_of<Item<Value>>());
    }
}

}  // namespace gamefeel::same_bits::detail::states

#endif  // GAMEFEEL_SAME_BITS_DETAIL_STATE_WALK_HPP
