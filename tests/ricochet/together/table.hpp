// A few balls among a plain list of walls, with a record of all that they tell.
#pragma once

#include "ricochet/together/crowds.hpp"

#include <functional>

namespace together {

namespace ricochet = gf::ricochet;
using ricochet::Action;
using ricochet::Ball;
using ricochet::Body;
using ricochet::End;
using ricochet::Hit;
using ricochet::Meeting;
using support::Bodies;
using Walls = std::vector<ricochet::Wall>;

inline Body body(double x, double y, double speed_x = 0.0, double speed_y = 0.0) {
    return {{scaled(x, y), scaled(speed_x, speed_y)}};
}

// Balls of radius 0.5, and a record of all that they tell.
struct Table {
    Bodies balls;
    Walls walls{};
    ricochet::Params params{scaled(0.5)};
    std::function<ricochet::Response(std::size_t, const Hit&)> answer{};
    std::vector<Meeting> meetings{};
    std::vector<std::pair<std::size_t, Hit>> hits{};
    std::vector<double> times{};  // Of both, since the start.
    double clock = 0.0;

    void step(double dt) {
        const auto on_meet = [&](Meeting meeting) {
            times.push_back(meeting.time += clock);
            meetings.push_back(meeting);
        };
        const auto on_hit = [&](std::size_t ball, const Hit& hit) {
            times.push_back(clock + hit.time);
            hits.emplace_back(ball, hit);
        };
        const auto asks = [&](std::size_t ball, const Hit& hit) {
            on_hit(ball, hit);
            return answer(ball, hit);
        };
        answer ? ricochet::step_together(balls.data(), balls.size(), params, walls, dt, on_meet, asks)
               : ricochet::step_together(balls.data(), balls.size(), params, walls, dt, on_meet, on_hit);
        clock += dt;
    }
    Table& play(double seconds, int rate = 60) {
        for (long frame = std::lround(seconds * rate); frame > 0; --frame) {
            step(1.0 / rate);
        }
        return *this;
    }
    bool settles() {
        for (int second = 0; second < 60 && !support::all_rest(balls); ++second) {
            play(1);
        }
        return support::all_rest(balls);
    }
    Table& with_gravity(float restitution) {
        params.gravity = scaled(0, -10);
        params.restitution = restitution;
        return *this;
    }
    [[nodiscard]] double overlap() const { return support::deepest_overlap(balls, params.radius); }
};

inline Table rack(double gap) {
    Table table{{body(5, 10.1, 40)}, ricochet::box(scaled(0, 0), scaled(40, 20))};
    for (int row = 0; row < 5; ++row) {
        for (int place = -row; place <= row; place += 2) {
            table.balls.push_back(body(30 + row * std::sqrt(0.75) * (1 + gap), 10 + place * 0.5 * (1 + gap)));
        }
    }
    return table;
}

// Balls dropped into a box 6 wide.
inline Table heap(int count) {
    Table table{{}, ricochet::box(scaled(0, 0), scaled(6, 60))};
    Random random{3};
    for (int ball = 0; ball < count; ++ball) {
        const glm::dvec2 place = glm::dvec2{ball % 4, ball / 4} * 1.3 + 1.0;
        table.balls.push_back(body(place.x + random.between(-0.1F, 0.1F), place.y));
    }
    return table.with_gravity(0.4F);
}

inline bool same(const Ball& one, const Ball& other) {
    return one.position == other.position && one.velocity == other.velocity && one.end == other.end &&
           one.bounces == other.bounces;
}

}  // namespace together
