// Messages of states in mid-run: true ones go on with the same bits, and forged ones do no harm.
#include "support/test.hpp"

#include "same_bits/states/places.hpp"

#include <cstdlib>
#include <string>

namespace {

// For a long run under the sanitizers: GAMEFEEL_TEST_ROUNDS=30.
int rounds() {
    const char* text = std::getenv("GAMEFEEL_TEST_ROUNDS");
    return text != nullptr ? std::stoi(text) : 1;
}

void note_situations(const support::EveryState& game, std::map<std::string, int>& seen) {
    const auto note = [&](const char* situation, bool holds) { seen[situation] += holds ? 1 : 0; };
    for (const gf::ricochet::Ball& ball : game.balls.balls) {
        note("in flight", ball.velocity.y != 0.0F && ball.internal.phase > 0.0 && !ball.internal.leg.rides);
        note("rolling", ball.velocity.y == 0.0F && ball.velocity.x != 0.0F);
        note("at rest", ball.end == gf::ricochet::End::at_rest);
        note("on a mover", ball.internal.leg.rides);
        note("in a sensor", ball.internal.memory.passing.count > 0);
    }
    note("pressed in a pile", game.balls.pile[1].internal.leans);
    note("asleep in a pile", game.balls.pile[1].internal.pile_hash != 0);
    note("cast, on the floor", game.casts.grenade.internal.contacts.count > 0);
    note("cast, in flight", game.casts.puck.internal.contacts.count == 0 && game.casts.puck.internal.phase > 0.0);
    note("homing", game.chases.rocket.missile.lock == gf::homing::Lock::locked && !game.chases.rocket.missile.hit);
    note("blending from a frozen pose", game.chases.transition.internal.frozen.has_value());
    note("shaking", !gf::shake::settled(game.effects.mixer));
}

void spoil_number(const support::Place& place, Random& random) {
    const std::array<double, 16> sizes{0.0,  5e-324, 1e-300, 1e-44, 1e-20, 1e-6, 0.004, 1.0,
                                       30.0, 1e6,    1e14,   1e30,  3e38,  9e49, 1e200, 1.7e308};
    const std::array<std::uint64_t, 12> counts{0, 1, 2, 3, 4, 5, 6, 16, 17, INT_MAX / 2, INT_MAX, UINT64_MAX};
    const int pick = random.integer(0, 17);
    if (place.sort == support::Sort::real) {
        const double size = pick < 16    ? sizes[static_cast<std::size_t>(pick)]
                            : pick == 16 ? support::infinity()
                                         : not_a_number();
        place.set_real(random.chance() ? size : -size);
    } else if (place.sort == support::Sort::integer) {
        place.set_integer(counts[random.bits() % counts.size()]);
    } else if (place.sort != support::Sort::optional_flag) {
        place.set_integer(random.bits() % 2);
    }
}

// Sets a few numbers, which are near each other and so mostly of one state.
template <class Part>
void spoil(Part& part, Random& random, bool internals_too) {
    const std::vector<support::Place> places = support::places_in(part);
    const std::size_t first = random.bits() % places.size();
    for (int count = random.integer(1, 5); count > 0; --count) {
        const support::Place& place = places[(first + random.bits() % 24) % places.size()];
        if (internals_too || !place.is_internal) {
            spoil_number(place, random);
        }
    }
}

struct Tally {
    int accepted = 0;
    int refused = 0;
};

template <class Part>
void try_forgery(const Part& part, const support::EveryState& game, Random& random, Tally& tally) {
    Part forged = part;
    spoil(forged, random, true);
    Message message = to_message(forged);
    if (random.integer(0, 3) == 0) {
        message[24 + random.bits() % (message.size() - 32)] = static_cast<std::uint8_t>(random.bits());
        support::reseal(message);
    }
    Part joined = part;
    if (fate_of(message, joined) != "accepted") {
        ++tally.refused;
        REQUIRE(identical(joined, part));
        return;
    }
    ++tally.accepted;
    for (int frame = 0; frame < 3; ++frame) {
        joined.play(game.frame + frame, game.dice());
    }
}

template <class Part>
void try_abuse(const Part& part, const support::EveryState& game, Random& random, Tally& tally) {
    Part abused = part;
    spoil(abused, random, false);
    for (int frame = 0; frame < 3; ++frame) {
        abused.play(game.frame + frame, game.dice());
    }
    Part joined;
    REQUIRE(fate_of(to_message(abused), joined) == "accepted");
    REQUIRE(identical(joined, abused));
    ++tally.accepted;
}

template <class Try>
Tally try_on_running_games(Try try_part) {
    Tally tally;
    for (int round = 0; round < rounds(); ++round) {
        CAPTURE(round);
        Random random{static_cast<std::uint32_t>(round)};
        support::EveryState game{random.bits()};
        for (; game.frame < 400; game.play()) {
            CAPTURE(game.frame);
            try_part(game.balls, game, random, tally);
            try_part(game.casts, game, random, tally);
            game.frame % 2 == 0 ? try_part(game.effects, game, random, tally)
                                : try_part(game.chases, game, random, tally);
        }
    }
    support::take_report();
    return tally;
}

}  // namespace

TEST_CASE("a game that is handed over in mid-run goes on with the same bits") {
    const support::EveryState filled = support::filled_game();
    std::map<std::string, int> seen;
    for (int world = 0; world < 2 * rounds(); ++world) {
        CAPTURE(world);
        support::EveryState host{static_cast<std::uint32_t>(world)};
        support::EveryState guest = host;
        // The guest is handed on from peer to peer, so whatever a message loses stays lost.
        for (; host.frame < 2000; host.play(), guest.play()) {
            if (host.frame % 23 == 0) {
                CAPTURE(host.frame);
                REQUIRE(identical(guest, host));
                REQUIRE(checksum(guest) == checksum(host));
                note_situations(guest, seen);
                support::EveryState next = host.frame % 2 == 0 ? support::EveryState{} : filled;
                REQUIRE(fate_of(to_message(guest), next) == "accepted");
                guest = next;
            }
        }
        CHECK(guest.balls.balls[1].position == host.balls.balls[1].position);
    }
    for (const auto& situation : seen) {
        CHECK_MESSAGE(situation.second > 0, "never ", situation.first);
    }
}

TEST_CASE("a forged message is refused and changes nothing, or is safe to play on") {
    const Tally tally = try_on_running_games([](auto&... arguments) { try_forgery(arguments...); });
    CHECK(tally.accepted > 500);
    CHECK(tally.refused > 200);
}

TEST_CASE("whatever a game puts in the public members, what comes of it can be handed over") {
    CHECK(try_on_running_games([](auto&... arguments) { try_abuse(arguments...); }).accepted == 1200 * rounds());
}

TEST_CASE("a ball that has crept along one leg for ages can be handed over") {
    gf::ricochet::Ball ball{{0.0F, 0.0F}, {1e-30F, 0.0F}};
    const std::array<gf::ricochet::Wall, 7> nothing{};
    ball.position.y = 1.0F;
    ball = gf::ricochet::step(ball, {}, nothing, 1e60);
    REQUIRE(ball.internal.phase == 1e60);
    gf::ricochet::Ball joined;
    CHECK(fate_of(to_message(ball), joined) == "accepted");
}
