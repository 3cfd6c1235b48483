// No result depends on what a workspace held before, or on the order in which walls are found.
#include "ricochet/together/machines.hpp"
#include "ricochet/together/table.hpp"

#include <gamefeel/same_bits/ricochet.hpp>

namespace together {

TEST_CASE("neither a workspace nor a derived type changes a result") {
    struct Marble : Ball {
        std::array<int, 3> colour{1, 2, 3};
    };
    Table table = heap(40);
    std::vector<Marble> marbles;
    for (const Ball& ball : table.balls) {
        marbles.push_back({ball});
    }
    Table other = rack(0.0);
    ricochet::Workspace workspace;
    for (int frame = 0; frame < 150; ++frame) {
        ricochet::step_together(table.balls.data(), table.balls.size(), table.params, table.walls, 1.0 / 60);
        ricochet::step_together(workspace, other.balls.data(), other.balls.size(), other.params, other.walls, 0.1);
        ricochet::step_together(workspace, marbles.data(), marbles.size(), table.params, table.walls, 1.0 / 60);
    }
    CHECK(std::equal(marbles.begin(), marbles.end(), table.balls.begin(), same));
    CHECK(marbles.back().colour[2] == 3);
}

// A peer that joins late has an empty workspace. One that rolls back has what a later frame, or another game, left.
TEST_CASE("an empty, a kept and a stale workspace give the same bits") {
    for (std::uint32_t seed = 0; seed < 6; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        support::Shaft shaft{support::Machine::paddle, seed == 5 ? 70 : 16, random};  // With 33 it hashes its boxes.
        shaft.params.gravity *= seed == 1 ? 0.0F : 1.0F;
        for (Body& ball : shaft.balls) {
            ball.velocity = random.in_square(scaled(3));
        }
        ricochet::Workspace kept;
        ricochet::Workspace stale;
        for (int frame = 0; frame < 90; ++frame) {
            const auto stepped = [&](ricochet::Workspace& workspace, Bodies balls, double dt) {
                ricochet::step_together(workspace, balls.data(), balls.size(), shaft.params, shaft.walls, dt);
                return balls;
            };
            Bodies others{shaft.balls.rbegin(), shaft.balls.rend() - frame % 2};
            others[0].position = others[1].position;
            stepped(stale, others, 0.01);
            ricochet::Workspace empty;
            const Bodies expected = stepped(empty, shaft.balls, 1.0 / 60);
            const auto is_identical = [](const Ball& one, const Ball& other) {
                return gf::same_bits::identical(one, other);
            };
            for (ricochet::Workspace* workspace : {&kept, &stale}) {
                REQUIRE(std::equal(expected.begin(), expected.end(), stepped(*workspace, shaft.balls, 1.0 / 60).begin(),
                                   is_identical));
            }
            shaft.balls = expected;
            shaft.walls.back() = ricochet::step(shaft.walls.back(), 1.0 / 60);
            shaft.walls.back().spin = frame >= 70 ? 5.0F : 0.0F;
        }
    }
}

TEST_CASE("balls whose boxes tie are not left in an earlier frame's order") {
    Table column{{body(0, 0), body(0, 0.5), body(0, 1), body(0, 1.5)}};
    Bodies balls = column.balls;
    Bodies earlier{body(6, 0), body(4, 0), body(2, 0), body(0, 0)};
    ricochet::Workspace stale;
    ricochet::step_together(stale, earlier.data(), earlier.size(), column.params, column.walls, 0.01);
    ricochet::step_together(stale, balls.data(), balls.size(), column.params, column.walls, 0.01);
    column.step(0.01);
    CHECK(std::equal(balls.begin(), balls.end(), column.balls.begin(), same));
}

}  // namespace together
