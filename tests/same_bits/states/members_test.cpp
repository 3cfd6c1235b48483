// What counts in a checksum and a comparison, and what does not.
#include "support/test.hpp"

#include "same_bits/states/places.hpp"

#include <algorithm>

namespace {

template <class Value>
bool are_alike(const Value& first, const Value& second) {
    const bool same = identical(first, second);
    REQUIRE(same == (checksum(first) == checksum(second)));
    return same;
}

template <class Part>
void check_every_member(const Part& part) {
    Part changed = part;
    const std::uint64_t sum = checksum(part);
    for (const support::Place& place : support::places_in(changed)) {
        const bool is_flag = place.sort == support::Sort::truth || place.sort == support::Sort::optional_flag;
        for (const bool is_top : {false, true}) {
            unsigned char& byte = place.bytes[is_top ? place.size - 1 : 0];
            const unsigned char bit = is_top && !is_flag ? 0x80 : 1;
            byte ^= bit;
            INFO("at byte ", &byte - reinterpret_cast<unsigned char*>(&changed));
            REQUIRE(checksum(changed) != sum);
            REQUIRE_FALSE(identical(changed, part));
            byte ^= bit;
        }
    }
    CHECK(are_alike(changed, part));
}

}  // namespace

TEST_CASE("the lowest and the highest bit of every member change the checksum and the comparison") {
    const support::EveryState game = support::filled_game();
    check_every_member(game.balls);
    check_every_member(game.casts);
    check_every_member(game.effects);
    check_every_member(game.chases);
    gf::shake::Noise noise = game.noise;
    ++noise.internal.back().back();
    CHECK_FALSE(are_alike(noise, game.noise));
}

TEST_CASE("dirty padding changes nothing") {
    const support::EveryState game = support::filled_game();
    support::EveryState dirty = game;
    auto* const bytes = reinterpret_cast<unsigned char*>(&dirty);
    std::vector<bool> is_listed(sizeof dirty);
    for (const support::Place& place : support::places_in(dirty)) {
        std::fill_n(is_listed.begin() + (place.bytes - bytes), place.size, true);
    }
    CHECK(std::count(is_listed.begin(), is_listed.end(), false) > 100);
    for (std::size_t index = 0; index < sizeof dirty; ++index) {
        bytes[index] = is_listed[index] ? bytes[index] : 0xA5;
    }
    CHECK(are_alike(dirty, game));
    CHECK(to_message(dirty) == to_message(game));
}

TEST_CASE("slots that are not in use do not count") {
    const support::EveryState clean;
    support::EveryState stale;
    stale.balls.balls[0].internal.memory.passing.walls[0] = 3;
    stale.balls.pile[0].radius = 2.0F;
    stale.balls.pile[0].radius.reset();
    stale.casts.puck.internal.contacts.items[0].wall = 3;
    stale.casts.grenade.internal.memory.passing.items[3] = 3;
    stale.chases.transition.internal.blends[0].twist = 1.0;
    stale.effects.mixer = gf::shake::step(gf::shake::play(stale.effects.mixer, {}), 9.0);
    stale.effects.mixer.played = 0;
    CHECK(are_alike(stale, clean));
    CHECK(to_message(stale) == to_message(clean));

    stale.effects.mixer.internal[0].time_left = 1.0;  // Still to rise.
    CHECK_FALSE(are_alike(stale, clean));
}

TEST_CASE("-0 is not +0, and all NaNs are one") {
    const auto with_bits = [](auto number, auto bits) {
        std::memcpy(&number, &bits, sizeof number);
        return number;
    };
    const volatile std::uint32_t sign = 0x80000000U;  // Out of the sight of -ffast-math.
    const std::uint64_t wide_sign = std::uint64_t{sign} << 32U;
    CHECK_FALSE(are_alike(with_bits(0.0F, sign), 0.0F));
    CHECK_FALSE(are_alike(with_bits(0.0, wide_sign), 0.0));
    CHECK(are_alike(with_bits(0.0F, sign | 0x7F800001U), not_a_number()));
    CHECK(are_alike(with_bits(0.0, wide_sign | 0x7FF8000000000000U), with_bits(0.0, wide_sign / 2 * 2 - 1)));
    CHECK_FALSE(are_alike(support::infinity(), not_a_number()));
    CHECK_FALSE(are_alike(support::infinity(), with_bits(0.0F, sign | 0x7F800000U)));
    CHECK(to_message(with_bits(0.0F, sign | 0x7F800001U)) == to_message(not_a_number()));
}

TEST_CASE("order, lengths and the sum so far count") {
    using Row = std::vector<int>;
    CHECK(checksum(1, 2) != checksum(2, 1));
    CHECK(checksum(0, 0) != checksum(0));
    CHECK(checksum(Row{1}, Row{}) != checksum(Row{}, Row{1}));
    CHECK(checksum(checksum(1), 5) != checksum(checksum(2), 5));
    CHECK_FALSE(are_alike(Row{1}, Row{1, 0}));
    CHECK_FALSE(are_alike(Row{1, 0}, Row{1}));
    CHECK_FALSE(are_alike(std::optional<int>{0}, std::optional<int>{}));
    CHECK_FALSE(are_alike(glm::mat2{1.0F}, glm::mat2{1.0F, 0.0F, 0.0F, 2.0F}));
}

TEST_CASE("every type has its recorded checksum and message") {
    // They change with a list of members, and with nothing else: not with the platform, nor with glm's settings.
    const support::EveryState game = support::filled_game();
    CHECK(checksum(game) == 0x35CDDFC82FC66640U);
    CHECK(checksum(to_message(game)) == 0x8BE2541BC985D8DCU);
}
