// The worlds of support/hollows.hpp with movers, materials, ledges and zones in them.
#pragma once

#include "support/hollows.hpp"

#include <gamefeel/ricochet/combine.hpp>
#include <gamefeel/ricochet/movers.hpp>
#include <gamefeel/ricochet/zones.hpp>

namespace support {

struct Machine {
    Hollow hollow;
    std::vector<gamefeel::ricochet::Mover> movers;
    std::vector<gamefeel::ricochet::Zone> zones;
};

inline Machine make_machine(Random& random) {
    namespace ricochet = gamefeel::ricochet;
    Machine machine{make_hollow(random), {}, {}};
    Hollow& hollow = machine.hollow;
    const auto unit = static_cast<float>(hollow.unit);
    const glm::vec2 middle = 0.5F * (hollow.outline.back() + hollow.outline[hollow.outline.size() - 2]) +
                             glm::normalize(hollow.params.gravity) * (8 * unit);
    const auto anywhere = [&] { return middle + random.in_square(6 * unit); };
    const auto bar = [&](glm::vec2 start) {
        return ricochet::Wall{start, start + random.direction() * (random.between(0, 5) * unit),
                              random.chance() ? 0.0F : random.between(0, 0.4F) * unit};
    };
    hollow.walls.push_back(bar(anywhere()));
    hollow.walls.back().one_way = true;
    for (ricochet::Wall& wall : hollow.walls) {
        wall.material =
            random.integer(0, 3) == 0 ? ricochet::Material{random.between(0, 2), random.between(0, 2)} : wall.material;
    }
    while (machine.movers.size() < 3) {
        ricochet::Mover mover{bar(anywhere())};
        mover.pivot = random.chance() ? mover.wall.a : mover.wall.a + random.in_square(unit);
        mover.velocity = random.chance() ? glm::vec2{0.0F} : random.in_square(3 * unit);
        mover.spin = random.chance() ? 0.0F : random.between(-1, 1) * (random.chance() ? 2.0F : 30.0F);
        mover.slide_time = random.chance() ? FLT_MAX : random.between(0, 3);
        mover.spin_time = random.chance() ? FLT_MAX : random.between(0, 3);
        if (random.integer(0, 3) == 0) {  // A roller.
            mover.wall = ricochet::circle(mover.pivot, random.between(0.1F, 2) * unit);
        }
        if (distance_to(mover.wall, hollow.ball.position) > hollow.params.radius + unit) {
            machine.movers.push_back(mover);
        }
    }
    if (random.chance()) {
        const glm::vec2 low = anywhere();
        ricochet::Zone zone{low, low + random.uv() * (5 * unit), random.between(0, 2) * unit};
        zone.friction = random.between(0, 15) * unit;
        zone.flow = random.in_square(2 * unit);
        zone.extra_gravity = random.in_square(10 * unit);
        machine.zones.push_back(zone);
    }
    return machine;
}

struct Mishaps {
    long escapes = 0;
    long crossings = 0;  // Frames that end with the ball inside a mover, with no squeeze to explain it.
    long limits = 0;
    double stray = 0.0;  // Of the first hit on a mover from that of the preview, in skins.
};

inline Mishaps watch_machine(Machine machine, int rate, int seconds) {
    namespace ricochet = gamefeel::ricochet;
    const Hollow& hollow = machine.hollow;
    const auto world = ricochet::combine(hollow.walls, machine.movers, machine.zones);
    const auto first_strike = [&](std::optional<ricochet::Hit>& strike) {
        return [&](const ricochet::Hit& hit) { strike = strike || hit.wall < hollow.walls.size() ? strike : hit; };
    };
    std::optional<ricochet::Hit> foreseen;
    std::optional<ricochet::Hit> strike;
    static_cast<void>(ricochet::predict(hollow.ball, hollow.params, world, seconds, first_strike(foreseen)));

    Mishaps mishaps;
    ricochet::Ball ball = hollow.ball;
    bool is_squeezed = false;
    for (int frame = 0; frame < rate * seconds; ++frame) {
        ball = ricochet::step(ball, hollow.params, world, 1.0 / rate, first_strike(strike));
        bool overlaps = false;
        for (ricochet::Mover& mover : machine.movers) {
            mover = ricochet::step(mover, 1.0 / rate);
            overlaps = overlaps || distance_to(mover.wall, ball.position) < hollow.params.radius - 4 * hollow.skin;
        }
        is_squeezed = ball.end == ricochet::End::squeezed || (is_squeezed && overlaps);
        mishaps.crossings += overlaps && !is_squeezed ? 1 : 0;
        mishaps.escapes += is_inside(hollow.outline, ball.position) ? 0 : 1;
        mishaps.limits += ball.end == ricochet::End::step_limit || ball.end == ricochet::End::bounce_limit ? 1 : 0;
    }
    if (strike && foreseen) {
        mishaps.stray = glm::distance(strike->position, foreseen->position) / hollow.skin;
    }
    return mishaps;
}

}  // namespace support
