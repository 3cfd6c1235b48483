// Generated piles in a shaft with a wall that moves, and the promises that they must keep.
#pragma once

#include "ricochet/together/crowds.hpp"

#include <gamefeel/ricochet/movers.hpp>

namespace support {

enum class Machine { lift, paddle, press };

// A pile in a shaft. Its walls are all movers, of which only the last one moves.
struct Shaft {
    gamefeel::ricochet::Params params;
    std::vector<gamefeel::ricochet::Mover> walls;
    Bodies balls;
    double width = 0.0;

    Shaft(Machine machine, int most_balls, Random& random) : width(random.between(3.0F, 10.0F)) {
        params.radius = scaled(0.5);
        params.restitution = random.between(0.0F, 0.6F);
        params.gravity = scaled(0, -10);
        params.friction = scaled(random.between(0.0F, 1.0F));
        // The lift takes the pile past joints, which must not catch it.
        for (const gamefeel::ricochet::Wall& wall :
             gamefeel::ricochet::polygon({scaled(0, 0), scaled(width, 0), scaled(width, 4), scaled(width, 6),
                                          scaled(width, 250), scaled(0, 250), scaled(0, 5), scaled(0, 3)})) {
            walls.push_back({wall});
        }
        if (machine == Machine::paddle) {
            walls.push_back(
                {{scaled(width / 2 - 1, 2.5), scaled(width / 2 + 1, 2.5), scaled(0.2)}, scaled(width / 2, 2.5)});
        } else {
            const double height = machine == Machine::lift ? 1 : 249;
            walls.push_back({{scaled(-1, height), scaled(width + 1, height), scaled(0.2)}});
        }
        const int columns = static_cast<int>(width / 1.3);
        const bool are_alike = random.chance();
        const int count = random.integer(most_balls / 2, most_balls);
        for (int ball = 0; ball < count; ++ball) {
            const glm::vec2 place = glm::vec2{ball % columns, ball / columns} * 1.3F + random.in_square(0.04F);
            gamefeel::ricochet::Body& body = balls.emplace_back();
            body.position = scaled(place.x + 0.67, place.y + (machine == Machine::paddle ? 3.4 : 1.9));
            body.radius = scaled(are_alike ? 0.5F : random.between(0.2F, 0.6F));
            body.mass = are_alike ? 1.0F : std::exp(random.between(-2.0F, 2.0F));
        }
    }

    [[nodiscard]] double top() const {
        const auto is_lower = [](const auto& one, const auto& other) { return one.position.y < other.position.y; };
        return std::max_element(balls.begin(), balls.end(), is_lower)->position.y / unit();
    }
};

struct ShaftRecord {
    double overlap = 0.0;
    int escapes = 0;
    int squeezes = 0;
    int unreported = 0;  // Inside the mover, and not `squeezed`.
};

inline void watch_shaft(Shaft& shaft, int rate, double seconds, ShaftRecord& record) {
    namespace ricochet = gamefeel::ricochet;
    ricochet::Workspace workspace;
    for (long frame = std::lround(seconds * rate); frame > 0; --frame) {
        ricochet::step_together(workspace, shaft.balls.data(), shaft.balls.size(), shaft.params, shaft.walls,
                                1.0 / rate);
        shaft.walls.back() = ricochet::step(shaft.walls.back(), 1.0 / rate);
        record.overlap = std::max(record.overlap, deepest_overlap(shaft.balls, 0.0F));
        for (const ricochet::Body& ball : shaft.balls) {
            const double room = ball.radius.value_or(0.0F) - 1e-3 * unit();
            const glm::dvec2 place{ball.position};
            const bool is_squeezed = ball.end == ricochet::End::squeezed;
            record.escapes += std::min({place.x, place.y, shaft.width * unit() - place.x}) < room ? 1 : 0;
            record.squeezes += is_squeezed ? 1 : 0;
            record.unreported += distance_to(shaft.walls.back().wall, ball.position) < room && !is_squeezed ? 1 : 0;
        }
    }
}

inline void check_machine(std::uint32_t seed, int most_balls) {
    namespace ricochet = gamefeel::ricochet;
    Random random{seed};
    const auto machine = static_cast<Machine>(seed % 3);
    const int rate = frame_rates[seed % 5];
    Shaft shaft{machine, most_balls, random};
    ShaftRecord record;
    watch_shaft(shaft, rate, 2.0, record);
    ricochet::Mover& mover = shaft.walls.back();
    const double speed = random.between(1.0F, 8.0F);
    if (machine == Machine::lift) {
        mover = ricochet::slide_to(mover, scaled(0, 0.95 * speed), scaled(speed));
    } else if (machine == Machine::paddle) {
        mover.spin = static_cast<float>(speed / 2);
    } else {  // From just over the pile to under the floor.
        mover.wall.a.y = mover.wall.b.y = scaled(shaft.top() + 1.0);
        mover.velocity = scaled(0, -(shaft.top() + 2.0));
    }
    watch_shaft(shaft, rate, 1.0, record);
    CAPTURE(seed);
    CHECK(record.overlap < most_overlap);
    CHECK(record.escapes == 0);
    CHECK(record.unreported == 0);
    CHECK((machine != Machine::lift || record.squeezes == 0));
    CHECK((machine != Machine::press || record.squeezes > 0));
    for (const ricochet::Ball& ball : shaft.balls) {
        CHECK((machine != Machine::lift || ball.position.y > mover.wall.a.y));
    }
}

}  // namespace support
