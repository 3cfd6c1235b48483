// Walls that slide and spin.
#include "support/test.hpp"

#include "ricochet/play.hpp"
#include "support/machines.hpp"

namespace {

using Movers = std::vector<ricochet::Mover>;

struct Play {
    ricochet::Ball ball;
    ricochet::Params params;
    Movers movers;
    Walls walls{};
    int bounces = 0;
    float highest = -FLT_MAX;
    bool was_squeezed = false;

    Play& run(double seconds, int rate) {
        for (long frame = std::lround(seconds * rate); frame > 0; --frame) {
            ball = ricochet::step(ball, params, ricochet::combine(walls, movers), 1.0 / rate);
            for (ricochet::Mover& mover : movers) {
                mover = ricochet::step(mover, 1.0 / rate);
            }
            bounces += ball.bounces;
            highest = std::max(highest, ball.position.y);
            was_squeezed = was_squeezed || ball.end == ricochet::End::squeezed;
        }
        return *this;
    }
};

ricochet::Mover platform(glm::vec2 velocity) { return {{scaled(-50, 0), scaled(50, 0)}, {0, 0}, velocity}; }

}  // namespace

TEST_CASE("a moving wall strikes a still ball once, in the preview too") {
    const Play start{
        {scaled(5, 1)}, {scaled(0.2)}, {{{scaled(2, 1), scaled(3, 1), scaled(0.15)}, {0, 0}, scaled(9, 0)}}};
    const double time = (2 - 0.35) / 9;
    for (const int rate : {1, 24, 60, 1000}) {
        const Play play = Play{start}.run(1, rate);
        CHECK(play.bounces == 1);
        CHECK(within_scaled(play.ball.velocity, {18, 0}, 1e-4));
        CHECK(within_scaled(play.ball.position, {5 + 18 * (1 - time), 1}, 1e-3));
    }
    const ricochet::Path path = ricochet::predict(start.ball, start.params, start.movers, 1);
    CHECK(within(path.hits.at(0).time, time, 1e-6));
    CHECK(within_scaled(path.hits[0].impact, 9, 1e-5));
    CHECK(within_scaled(path.hits[0].point, {4.8, 1}, 1e-5));
    // A ray takes no time.
    CHECK(within_scaled(
        ricochet::predict(ricochet::Ray{scaled(5, 1), {-1, 0}, scaled(3)}, {}, start.movers).hits.at(0).point,
        {3.15, 1}, 1e-5));
}

TEST_CASE("a paddle of four walls strikes a ball, and never swallows it") {
    for (const int rate : support::frame_rates) {
        Play play{{scaled(200, 10)}, {scaled(6)}, {}};
        for (const ricochet::Wall& wall : ricochet::box({0, 0}, scaled(100, 20))) {
            play.movers.push_back({wall, {0, 0}, scaled(600, 0)});
        }
        CHECK(within_scaled(play.run(0.5, rate).ball.velocity, {1200, 0}, 1e-2));
        CHECK(play.bounces == 1);
    }
}

TEST_CASE("a ball hops when its lift stops, even in mid-frame") {
    for (const double radius : {0.0, 0.25}) {
        for (const int rate : support::frame_rates) {
            Play play{{scaled(0, radius + 1e-3)}, falling(radius, 0.0F), {platform({0, 0})}};
            play.run(0.5, rate).movers[0] = ricochet::slide_to(play.movers[0], scaled(0, 2.4), scaled(4));
            play.run(1, rate);  // The lift stops after 0.6 s, and the ball after 0.4 more.
            CHECK(within_scaled(play.ball.position.y, 2.4 + 0.8 + radius, 2e-3));
            CHECK(within_scaled(play.movers[0].wall.a.y, 2.4, 1e-4));
            CHECK(play.movers[0].velocity == glm::vec2{0.0F});
            CHECK(play.run(1, rate).ball.end == ricochet::End::at_rest);
        }
    }
}

TEST_CASE("a ball hops when the game stops its lift between two ticks") {
    Play play{{scaled(0, 0.25)}, falling(0.25, 0.0F), {platform(scaled(0, 4))}};
    play.run(0.501, 1000).movers[0].velocity = {0, 0};
    CHECK(within_scaled(play.run(0.4, 1000).ball.position.y, 4 * 0.501 + 0.8 + 0.25, 1e-3));
}

TEST_CASE("a mover on other layers, or one that is passed, does nothing") {
    Movers movers{platform(scaled(0, 4)), platform(scaled(0, -4))};
    movers[0].wall.layers = 2;
    CHECK(ricochet::step({scaled(0, 1)}, {scaled(0.1), 1}, movers, 1).position == scaled(0, 1));
    int passes = 0;
    const auto pass = [&](const ricochet::Hit&) {
        ++passes;
        return ricochet::Action::pass;
    };
    const ricochet::Ball ball = ricochet::step({scaled(0, 1)}, {scaled(0.1)}, movers, 1, pass);
    CHECK((ball.position == scaled(0, 1) && ball.end == ricochet::End::at_rest));
    CHECK(passes == 1);
}

TEST_CASE("a swing takes the shorter way") {
    const ricochet::Mover mover = ricochet::swing_to({{{0, 0}, scaled(1, 0)}}, 5.0F, 2.0F);
    CHECK(mover.spin == -2.0F);
    CHECK(within(mover.spin_time, support::pi - 2.5, 1e-6));
}

TEST_CASE("a ball follows a floor that sinks") {
    for (const int rate : support::frame_rates) {
        Play play{{scaled(0, -6)}, falling(6, 0.7F), {platform({0, 0})}};
        play.params.gravity = scaled(0, 900);
        play.run(0.5, rate).movers[0].velocity = scaled(0, 60);
        float widest = 0.0F;
        for (int frame = 0; frame < 2 * rate; ++frame) {
            play.run(1.0 / rate, rate);
            widest = std::max(widest, play.movers[0].wall.a.y - play.ball.position.y - scaled(6));
        }
        CHECK(widest <= scaled(2.001));
        CHECK(widest > scaled(1.8));
        CHECK(within_scaled(play.ball.velocity, {0, 60}, 1e-3));
    }
}

TEST_CASE("friction brings a ball to the speed of its platform, or of a wheel's rim") {
    ricochet::Params params = falling(0.25, 0.0F);
    params.friction = scaled(4);
    for (const int rate : support::frame_rates) {
        const Play play = Play{{scaled(0, 0.25)}, params, {platform(scaled(2, 0))}}.run(2, rate);
        CHECK(within_scaled(play.ball.velocity, {2, 0}, 1e-5));
        CHECK(within_scaled(play.ball.position, {3.5, 0.25}, 1e-3));
    }
    Play wheel{{scaled(0, 10.25)}, params, {{ricochet::circle({0, 0}, scaled(10)), {0, 0}, {0, 0}, 0.01F}}};
    CHECK(within_scaled(wheel.run(0.5, 60).ball.velocity.x, -0.1, 2e-3));
}

TEST_CASE("the fastest flipper strikes at twice its own speed") {
    for (const float spin : {5.0F, 100.0F, 10000.0F}) {
        for (const int rate : {24, 1000}) {
            Play play{{scaled(0, 1)}, {scaled(0.1)}, {{{{0, 0}, scaled(2, 0)}, {0, 0}}}};
            play.movers[0] = ricochet::swing_to(play.movers[0], 2.0F, spin);
            play.run(0.5, rate);
            // It touches when it has turned to acos(0.1), at sqrt(0.99) from the pivot.
            const double speed = 2 * spin * std::sqrt(0.99);
            CHECK(within_scaled(play.ball.velocity, {-speed * std::sqrt(0.99), speed * 0.1}, 1e-4 * speed));
            CHECK(play.bounces == 1);
            CHECK(within_scaled(play.movers[0].wall.b, {2 * std::cos(2.0), 2 * std::sin(2.0)}, 1e-4));
        }
    }
}

TEST_CASE("a ball that is swept round slides out as a bead on a rod does") {
    for (const int rate : support::frame_rates) {
        Play play{{scaled(1, 0.001)}, {scaled(0.001)}, {{{{0, 0}, scaled(20, 0)}, {0, 0}, {0, 0}, 2.0F}}};
        play.params.restitution = 0.0F;
        CHECK(within_scaled(glm::length(play.run(1, rate).ball.position), std::cosh(2.0), 0.01));
    }
}

TEST_CASE("a one-way mover lifts a ball from below, and sinks through it") {
    for (const float spin : {0.0F, 0.01F}) {
        Play play{{scaled(0, 1)}, {scaled(0.25)}, {platform(scaled(0, 4))}};
        play.movers[0].wall.one_way = true;
        play.movers[0].spin = spin;
        CHECK(within_scaled(Play{play}.run(1, 30).ball.velocity.y, 8, 1e-2));
        play.ball.position = scaled(0, -1);
        play.movers[0].velocity = scaled(0, -4);
        CHECK(play.run(1, 30).ball.position == scaled(0, -1));
    }
}

TEST_CASE("a squeezed ball says so, and stays in the room") {
    for (const float restitution : {0.0F, 0.6F, 1.0F}) {
        for (const double radius : {0.0, 0.3}) {
            for (const int rate : support::frame_rates) {
                Play play{{scaled(0, 3)},
                          {scaled(radius)},
                          {platform(scaled(0, 5))},
                          ricochet::box(scaled(-4, -4), scaled(4, 4))};
                play.params.restitution = restitution;
                play.run(2, rate);
                CHECK(play.was_squeezed);
                CHECK(play.highest < scaled(4 - radius + 1e-5));
                CHECK(play.ball.position.y > scaled(-4));
            }
        }
    }
}

TEST_CASE("a mover's steps add up, even where a float could not show one") {
    ricochet::Mover mover{{scaled(10001, 0), scaled(10002, 0)}, scaled(10000, 0), scaled(0.1, 0), 1.0F, 1.5F, 1.5F};
    for (int frame = 0; frame < 2000; ++frame) {
        mover = ricochet::step(mover, 0.001);
    }
    CHECK(within_scaled(mover.wall.b, {10000.15 + 2 * std::cos(1.5), 2 * std::sin(1.5)}, 3e-3));
    mover.wall = {{0, 0}, scaled(1, 0)};
    mover.velocity = scaled(0, 2);
    CHECK(within_scaled(ricochet::step(mover, 1.0).wall.b, {1, 2}, 3e-3));
}

TEST_CASE("a slide and a swing each arrive in their own time") {
    ricochet::Mover mover{{{0, 0}, scaled(2, 0)}};
    for (int frame = 0; frame < 144; ++frame) {
        mover = ricochet::step(ricochet::slide_to(ricochet::swing_to(mover, 1.0F, 5.0F), scaled(3, 0), scaled(1)),
                               1.0 / 144);
    }
    CHECK(within_scaled(mover.wall.b, {1 + 2 * std::cos(1.0), 2 * std::sin(1.0)}, 1e-5));
}

TEST_CASE("a ball rests in the nip of a roller") {
    Play play{{scaled(0.5, 2)},
              falling(0.5, 0.0F),
              {{ricochet::circle(scaled(1, 1), scaled(0.25)), scaled(1, 1), {0, 0}, 1.0F}},
              {{{0, 0}, scaled(0, 4)}}};
    play.params.friction = scaled(2);
    for (const int rate : support::frame_rates) {
        CHECK(play.run(1, rate).ball.end == ricochet::End::at_rest);
    }
    CHECK(within_scaled(play.ball.position, {0.5, 1 + std::sqrt(0.3125)}, 1e-4));
}

TEST_CASE("a platform carries a ball against drag and table friction, as far as its grip goes") {
    Play play{{scaled(0, 0.25)}, falling(0.25, 0.0F), {platform(scaled(2, 0))}};
    play.params.friction = scaled(5);
    play.params.table_friction = scaled(2);
    play.params.linear_drag = 1.0F;
    CHECK(within_scaled(Play{play}.run(3, 60).ball.velocity.x, 2, 1e-5));
    play.params.linear_drag = 6.0F;
    CHECK(within_scaled(Play{play}.run(3, 60).ball.velocity.x, (5 - 2) / 6.0, 1e-4));
    play.params.table_friction = scaled(6);
    CHECK(play.run(1, 60).ball.position.x == 0.0F);
}

TEST_CASE("a push along the floor, a squeeze and a ride are the same at any frame rate") {
    Play push{{scaled(1, 0.25)},
              falling(0.25, 0.5F),
              {{{{0, 0}, scaled(0, 2), scaled(0.1)}, {0, 0}, scaled(1, 0)}},
              tiled_floor()};
    push.params.friction = scaled(3);
    Play crush{{scaled(0.5, 0.25)},
               falling(0.25, 0.5F),
               {{{scaled(-1, 2), scaled(2, 2), scaled(0.1)}, {0, 0}, scaled(0, -1)}},
               tiled_floor()};
    Play wheel{{scaled(0, 2.25)}, push.params, {{ricochet::circle({0, 0}, scaled(2)), {0, 0}, {0, 0}, 5.0F}}};
    const glm::vec2 foreseen = ricochet::predict(wheel.ball, wheel.params, wheel.movers, 0.5).points.back();
    for (const int rate : support::frame_rates) {
        const Play pushed = Play{push}.run(5, rate);
        CHECK(within_scaled(pushed.ball.position.x, 5.35, 1e-3));
        CHECK(pushed.bounces == 6);  // Impacts of 1, 1/2 and so on, down to the 0.025 that two ticks of friction take.
        CHECK(Play{crush}.run(1.9, rate).bounces == 1);
        CHECK(within(Play{wheel}.run(0.5, rate).ball.position, foreseen, scaled(1e-4)));
    }
}

TEST_CASE("a sensor that spins is passed once in each turn") {
    const Movers arm{{{{0, 0}, scaled(2, 0), scaled(0.1)}, {0, 0}, {0, 0}, 3.0F}};
    ricochet::Path path;
    ricochet::predict_into(path, ricochet::Ball{scaled(1, 1)}, {}, arm, 10,
                           [](auto&) { return ricochet::Action::pass; });
    CHECK(path.hits.size() == 5);
}

TEST_CASE("a bad mover is reported and skipped") {
    const auto is_skipped = [](auto spoil) {
        ricochet::Mover mover = platform(scaled(0, 4));
        spoil(mover);
        const ricochet::Ball ball = ricochet::step({scaled(0, 1), scaled(0, -2)}, {}, Movers{mover}, 1);
        return support::take_report() != nullptr && ball.position == scaled(0, -1);
    };
    CHECK(is_skipped([](auto& mover) { mover.spin = 10001.0F; }));
    CHECK(is_skipped([](auto& mover) { mover.slide_time = -1.0F; }));
    CHECK(is_skipped([](auto& mover) { mover.spin_time = -1.0F; }));
    CHECK(is_skipped([](auto& mover) { mover.pivot.x = not_a_number(); }));
    CHECK(is_skipped([](auto& mover) { mover.velocity.x = support::infinity(); }));
    CHECK(is_skipped([](auto& mover) { mover.wall.radius = -1.0F; }));
}

TEST_CASE("in generated machines a ball stays in, and no mover goes through it unannounced") {
    Random random{static_cast<std::uint32_t>(std::lround(1000 * support::unit()))};
    for (std::size_t trial = 0; trial < 60; ++trial) {
        const support::Machine machine = support::make_machine(random);
        const support::Mishaps mishaps = support::watch_machine(machine, support::frame_rates[trial % 6], 4);
        INFO(trial);
        CHECK(mishaps.escapes == 0);
        CHECK(mishaps.crossings == 0);
        CHECK(mishaps.limits == 0);
        CHECK(mishaps.stray < 100.0);
    }
}

TEST_CASE("a ball with no restitution that falls into a sinking cup takes on the cup's velocity") {
    Play play{{scaled(0, 3), scaled(0, -5)}, {scaled(0.25)}, {}};
    play.params.restitution = 0.0F;
    for (const double side : {-2.0, 2.0}) {
        play.movers.push_back({{scaled(0, 0), scaled(side, 10)}, {0, 0}, scaled(0, -1)});
    }
    play.run(1.0, 60);
    // It sits 0.25 / sin(atan(2 / 10)) above the tip, which has sunk by 1.
    CHECK(within_scaled(play.ball.position, glm::vec2{0.0, 0.25 * std::sqrt(26.0) - 1.0}, 1e-3));
    CHECK(within_scaled(play.ball.velocity, glm::vec2{0, -1}, 1e-4));
}
