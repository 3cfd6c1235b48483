// The message's layout, and the messages that are refused.
#include "support/test.hpp"

#include "same_bits/states/places.hpp"

namespace {

enum class Team : std::uint8_t { red, blue };

struct Fruit : gf::ricochet::Body {
    Team team = Team::red;
    std::string name;
    int texture = 0;  // Not listed.

    auto members() { return std::tie<gf::ricochet::Body>(*this, team, name); }
};

// Whether the message of a game is refused as impossible, once `spoil` has changed that game.
bool is_impossible(void (*spoil)(support::EveryState&)) {
    support::EveryState game;
    spoil(game);
    support::EveryState joined;
    return says(fate_of(to_message(game), joined), "cannot have") && identical(joined, support::EveryState{});
}

}  // namespace

TEST_CASE("a message and a checksum are as the manual lays them out") {
    const gf::hitstop::State stop{0.5, -2.0};
    const std::array<short, 2> row{1, -2};
    const std::optional<glm::quat> turn{glm::quat{1.0F, glm::vec3{2.0F, 3.0F, 4.0F}}};
    const Message message = to_message(stop, -3, std::size_t{7}, true, '\xE9', Team::blue, row, turn);
    const Message values{0,    0,    0,    0,    0,    0,    0xE0, 0x3F, 0,    0, 0,    0,    0,    0, 0, 0xC0,  // stop
                         0xFD, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 7,    0, 0,    0,    0,    0, 0, 0,  // -3, 7
                         1,    0xE9, 1,    0,    0,    0,    0,    0,    0,    0,              // true, e acute, blue
                         2,    0,    0,    0,    0,    0,    0,    0,    1,    0, 0xFE, 0xFF,  // row
                         1,    0,    0,    0x80, 0x3F, 0,    0,    0,    0x40, 0, 0,    0x40, 0x40, 0, 0, 0x80, 0x40};
    REQUIRE(message.size() == 24 + values.size() + 8);
    CHECK(std::memcmp(message.data(), "gfst", 4) == 0);
    CHECK(message[4] + 256 * message[5] + message[6] + message[7] == GAMEFEEL_HITSTOP_VERSION);
    CHECK(message[16] == message.size());
    CHECK(Message(message.begin() + 24, message.end() - 8) == values);

    // The first number that SplitMix64 gives from seed 0, and from seed 1234567, as published with it.
    CHECK(checksum(0) == 0xE220A8397B1DCDAFU);
    CHECK(checksum(1234567) == 6457827717110365317U);
}

TEST_CASE("integers and arrays are the same whatever their width and container") {
    const Message message = to_message(-5L, 6UL, std::vector<float>{1.0F, 2.0F});
    CHECK(message == to_message(-5, std::uint32_t{6}, std::array<float, 2>{1.0F, 2.0F}));
    CHECK(checksum(-5L, 6UL) == checksum(-5, std::uint32_t{6}));
    int small = 0;
    std::uint32_t count = 0;
    float pair[2] = {};
    CHECK(fate_of(message, small, count, pair) == "accepted");
    CHECK((small == -5 && count == 6 && pair[1] == 2.0F));
    CHECK(says(fate_of(to_message(-1LL - INT_MAX - 1, 7U, pair), small, count, pair), "cannot have"));
    CHECK(says(fate_of(to_message(1, 1ULL << 32U, pair), small, count, pair), "cannot have"));
    CHECK(says(fate_of(to_message(1, 7U, std::vector<float>{3.0F}), small, count, pair), "another length"));
    CHECK((small == -5 && count == 6 && pair[0] == 1.0F));
}

TEST_CASE("a game's own types are handed over, and keep what they do not list") {
    std::vector<Fruit> bowl(3);
    bowl[0].radius = 2.0F;
    bowl[2].team = Team::blue;
    bowl[2].name = "plum";
    for (const std::size_t size : {0U, 2U, 5U}) {
        Fruit old;
        old.radius = 1.0F;
        old.texture = 9;
        std::vector<Fruit> joined(size, old);
        REQUIRE(fate_of(to_message(bowl), joined) == "accepted");
        REQUIRE(joined.size() == 3);
        CHECK((joined[0].radius == 2.0F && !joined[1].radius && joined[2].team == Team::blue));
        CHECK(joined[2].name == "plum");
        CHECK(joined[0].texture == (size > 0 ? 9 : 0));
    }
}

TEST_CASE("a message that is cut short, too long, damaged or from another release is refused, and changes nothing") {
    const Message whole = to_message(gf::hitstop::State{1.0, 2.0}, std::vector<float>{3.0F}, std::optional<int>{4});
    const auto refusal = [](const Message& message) {
        gf::hitstop::State stop;
        std::vector<float> row{7.0F, 8.0F};
        std::optional<int> maybe;
        std::string fate = fate_of(message, stop, row, maybe);
        REQUIRE((stop.freeze_left == 0.0 && row == std::vector<float>{7.0F, 8.0F} && !maybe));
        return fate;
    };
    for (std::size_t at = 0; at < whole.size(); ++at) {
        CAPTURE(at);
        Message cut(whole.data(), whole.data() + at);
        CHECK(says(refusal(cut), "cut short"));
        if (at >= 32) {
            support::reseal(cut);
            CHECK(refusal(cut) != "accepted");
        }
        for (unsigned bit = 1; bit < 256; bit *= 2) {
            Message damaged = whole;
            damaged[at] = static_cast<std::uint8_t>(damaged[at] ^ bit);
            const char* length_fault = damaged[at] > whole[at] ? "cut short" : "too long";
            CHECK(says(refusal(damaged), at < 4        ? "no message"
                                         : at < 8      ? "another release"
                                         : at / 8 == 2 ? length_fault
                                                       : "damaged"));
        }
    }
    Message longer = whole;
    longer.push_back(0);
    CHECK(says(refusal(longer), "too long"));
    support::reseal(longer);
    CHECK(says(refusal(longer), "other types"));

    Message forged = whole;
    forged[24 + 16 + 3] = 0x7F;  // Two thousand million floats.
    support::reseal(forged);
    CHECK(says(refusal(forged), "other types"));
    forged = whole;
    forged[24 + 16 + 12] = 2;  // The optional's bool.
    support::reseal(forged);
    CHECK(says(refusal(forged), "cannot have"));

    std::optional<int> kept{1};
    bool flag = false;
    forged = to_message(std::optional<int>{}, true);
    forged[24 + 1] = 2;
    support::reseal(forged);
    CHECK(says(fate_of(forged, kept, flag), "cannot have"));
    CHECK(kept == 1);

    float number = 0.0F;
    CHECK(says(gf::same_bits::from_message(nullptr, 99, number), "cut short"));
}

TEST_CASE("a message of another type is refused, even if it has the same shape") {
    gf::shake::Kick1D kick;
    std::vector<float> row;
    std::optional<int> maybe;
    int small = 0;
    CHECK(says(fate_of(to_message(gf::spring::State1D{}), kick), "other types"));
    CHECK(says(fate_of(to_message(std::vector<int>{}), row), "other types"));
    CHECK(says(fate_of(to_message(std::optional<float>{}), maybe), "other types"));
    CHECK(says(fate_of(to_message(0.0), small), "other types"));
    CHECK(says(fate_of(to_message(0U), small), "other types"));
}

TEST_CASE("a well sealed message with a value that the library cannot have made is refused") {
#define CHECK_IMPOSSIBLE(...) CHECK(is_impossible([](support::EveryState& game) { __VA_ARGS__; }))
    CHECK_FALSE(is_impossible([](support::EveryState& game) {
        game.balls.pile[4].internal.memory.passing.count = 16;
        game.casts.puck.internal.contacts.count = 6;
    }));
    CHECK_IMPOSSIBLE(game.balls.balls[1].end = gf::ricochet::End{8});
    CHECK_IMPOSSIBLE(game.balls.tile.one_way = gf::ricochet::TileSide{4});
    CHECK_IMPOSSIBLE(game.chases.chaser.missile.lock = gf::homing::Lock{3});
    CHECK_IMPOSSIBLE(game.chases.camera.axes = gf::orbit::Axes{-1});
    CHECK_IMPOSSIBLE(game.chases.camera.projection = gf::orbit::Projection{2});
    CHECK_IMPOSSIBLE(game.balls.pile[4].internal.memory.passing.count = 17);
    CHECK_IMPOSSIBLE(game.balls.pile[4].internal.phase = -1.0);
    CHECK_IMPOSSIBLE(game.balls.pile[4].internal.leg.ticks = true; game.balls.pile[4].internal.phase = 1.0);
    CHECK_IMPOSSIBLE(game.balls.pile[4].internal.leg.start.x = not_a_number());
    CHECK_IMPOSSIBLE(game.balls.pile[4].internal.leg.mean_velocity.x = 1e30; game.balls.pile[4].internal.phase = 1e30);
    CHECK_IMPOSSIBLE(game.balls.movers[1].internal.pivot.x = 1e300);
    CHECK_IMPOSSIBLE(game.casts.puck.internal.contacts.count = 7);
    CHECK_IMPOSSIBLE(game.casts.puck.internal.side = 2);
    CHECK_IMPOSSIBLE(game.casts.grenade.internal.memory.passing.count = 5);
    CHECK_IMPOSSIBLE(game.casts.grenade.internal.brushes = INT_MAX);
    CHECK_IMPOSSIBLE(game.casts.grenade.internal.stalls = INT_MAX);
    CHECK_IMPOSSIBLE(game.chases.transition.internal.count = 5);
    CHECK_IMPOSSIBLE(game.chases.transition.internal.count = 1);  // With no duration.
    CHECK_IMPOSSIBLE(game.chases.arm.internal.clearance = not_a_number());
    CHECK_IMPOSSIBLE(game.effects.mixer.internal[3].level = 2.0);
    CHECK_IMPOSSIBLE(game.effects.mixer.internal[3].level = 1.0; game.effects.mixer.internal[3].effect.power = -1.0F);
    CHECK_IMPOSSIBLE(game.effects.mixer.internal[3].level = 1.0; game.effects.mixer.internal[3].phase = 1e16);
#undef CHECK_IMPOSSIBLE
}
