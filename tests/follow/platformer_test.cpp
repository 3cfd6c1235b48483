// Plays the platformer of examples/cameras, and checks what the player would see.
#include "follow/poses.hpp"

#include "cameras/platformer.hpp"

namespace {

const follow::Room first_room{{0, 0}, {800, 300}};
const follow::Room second_room{{800, 0}, {1500, 300}};

// One of everything that can happen to it, drawn at random.
void act(Platformer& game, Random& random) {
    const glm::vec2 nearby = game.player + random.in_square(120);
    const int kind = random.integer(0, 24);
    if (kind == 0) {
        game.hit();
    } else if (kind == 1) {
        game.explode(nearby);
    } else if (kind == 2) {
        game.ride_cart(random.between(20, 90));
    } else if (kind == 3) {
        game.leave_cart();
    } else if (kind == 4) {
        game.boss = game.boss ? std::nullopt : std::optional{follow::Member{nearby, random.in_square(30), 24.0F}};
    } else if (kind == 5) {
        game.time_params.time_scale = random.between(0.5F, 1.5F);
    } else if (kind == 6) {
        game.deck_angle = random.chance() ? 0.0F : random.between(-0.1F, 0.1F);
    } else if (kind < 12) {
        game.fire(random.direction() * 4.0F);
    }
}

// The game as it is drawn now with no shake.
Platformer stilled(Platformer game) {
    game.comfort = 0.0F;
    game.update({0, 0}, 0.0);
    return game;
}

// In pixels of the window. Negative if the player is inside.
float off_screen(const Platformer& game) {
    return outside({game.sprite_pixel(game.player), 0.0F, {0, 0}}, {{0, 0}, game.window.size});
}

struct Played {
    std::vector<follow::Pose> poses;  // Every 0.1 s.
    int doors = 0;
    float least_zoom = 1.0F;
    float farthest_out = -FLT_MAX;
};

// Runs and jumps about in two rooms for 20 s. The input changes every 0.1 s.
Played play(std::uint32_t seed, int rate) {
    Random random{seed};
    Platformer game;
    Played played;
    glm::vec2 goal{0.0F};
    for (int tenth = 0; tenth < 200; ++tenth) {
        act(game, random);
        if (tenth % 20 == 0) {
            goal = {random.between(400, 1200), random.chance() ? 10 : 290};
        }
        const glm::vec2 velocity = glm::clamp((goal - game.player) * 5.0F, -220.0F, 220.0F);
        if ((game.player.x > 800) != (game.view.room->low.x > 0)) {
            game.enter(game.player.x > 800 ? second_room : first_room);
            ++played.doors;
        }
        for (int frame = 0; frame < rate / 10; ++frame) {
            const follow::Pose pose = game.update(velocity, 1.0 / rate);
            const bool rests = follow::settled(game.slide);
            played.farthest_out = std::max(played.farthest_out,
                                           outside(pose, rests ? *game.view.room : follow::Room{{0, 0}, {1500, 300}}));
            const float zoom = game.shown.zoom;
            played.least_zoom = std::min(played.least_zoom, zoom);
            REQUIRE(off_grid(pose.position, 1 / zoom) < 2e-3F);
            REQUIRE(glm::distance(game.aimed_at(game.sprite_pixel(game.player)), game.player) < 0.73F / zoom);
            // A shake hides a strip at the side of the room: as wide as its move, its zoom and its roll.
            const Platformer still = stilled(game);
            const float hidden = glm::distance(pose.position, still.pose.position) + still.pose.size.x - pose.size.x +
                                 pose.size.x * std::abs(pose.roll);
            if (rests && outside({game.player, 0.0F, {0, 0}}, *game.view.room) < -2) {
                REQUIRE(off_screen(still) < 0.0F);
                REQUIRE(off_screen(game) < hidden * game.window.size.x / pose.size.x);
            }
        }
        played.poses.push_back(game.pose);
    }
    return played;
}

// The default, and the playground's "8-bit" and "Floaty".
Platformer with_preset(int preset) {
    Platformer game;
    if (preset == 1) {
        game.dead_zone_share = {0.25F, 0.6F};
        game.params.half_life = 0.0F;
        game.params.look_ahead_time.x = 0.0F;
        game.slide_time = 1.0;
    } else if (preset == 2) {
        game.dead_zone_share = {0.0F, 0.0F};
        game.params.half_life = 0.3F;
        game.params.look_ahead_time.x = 0.8F;
    }
    return game;
}

// Four rooms around the origin, so that there are doors and hatches.
follow::Room room_around(glm::vec2 player, const follow::Room& all) {
    return {{player.x > 0 ? 0.0F : all.low.x, player.y > 0 ? 0.0F : all.low.y},
            {player.x > 0 ? all.high.x : 0.0F, player.y > 0 ? all.high.y : 0.0F}};
}

}  // namespace

TEST_CASE("the platformer shows its player and nothing outside its rooms, on the grid, alike at 30 and 240 fps") {
    glm::vec3 worst{0.0F};
    Played all;
    for (std::uint32_t seed = 0; seed < 6; ++seed) {
        const Played slow = play(seed, 30);
        const Played fast = play(seed, 240);
        for (std::size_t index = 0; index < slow.poses.size(); ++index) {
            const follow::Pose& first = slow.poses[index];
            const follow::Pose& second = fast.poses[index];
            const glm::vec2 pixels = glm::abs(first.position - second.position) * 320.0F / first.size.x;
            worst = glm::max(worst, {std::max(pixels.x, pixels.y), std::abs(first.size.x / second.size.x - 1),
                                     std::abs(first.roll - second.roll)});
        }
        all = {{},
               all.doors + slow.doors,
               std::min(all.least_zoom, slow.least_zoom),
               std::max({all.farthest_out, slow.farthest_out, fast.farthest_out})};
    }
    MESSAGE("30 and 240 fps differ by ", worst.x, " pixels, ", worst.y, " of the zoom and ", worst.z, " rad");
    CHECK(worst.x < 1.5F);  // One snap, of a grid that moves with the zoom.
    CHECK(worst.y < 2e-3F);
    CHECK(worst.z < 1e-3F);
    CHECK(within(all.farthest_out, 0.0, 1e-3));
    CHECK(all.doors > 10);
    CHECK(all.least_zoom < 0.8F);
}

TEST_CASE("the platformer shows nothing outside a room of any size, however far a boss has zoomed it out") {
    float at_rest = -FLT_MAX;
    float sliding = -FLT_MAX;
    int zoomed_out_doors = 0;
    for (std::uint32_t seed = 0; seed < 40; ++seed) {
        Random random{seed};
        const glm::vec2 size = seed % 4 == 0
                                   ? glm::vec2{320, 180}
                                   : glm::vec2{glm::ivec2{random.integer(320, 600), random.integer(180, 299)}};
        const follow::Room small_room{{800, 0}, glm::vec2{800, 0} + size};
        Platformer game;
        game.player = {760, 40};
        game.boss = follow::Member{{random.between(100, 500), 100}, {0, 0}, 24.0F};
        game.update({0, 0}, 2.0);
        zoomed_out_doors += game.pose.size.y > size.y ? 1 : 0;
        game.enter(small_room);
        game.boss = seed % 2 == 0 ? game.boss : std::nullopt;
        for (int frame = 0; frame < 60; ++frame) {
            act(game, random);
            const follow::Pose pose = game.update({100, 0}, 1.0 / 30);
            const bool rests = follow::settled(game.slide);
            float& farthest = rests ? at_rest : sliding;
            farthest =
                std::max(farthest, outside(pose, rests ? small_room : follow::Room{{0, 0}, {800 + size.x, 300}}));
            if (pose.roll == 0.0F && pose.size == stilled(game).pose.size) {
                REQUIRE(off_grid(game.sprite_pixel(game.player), 4) < 0.01F);
            }
        }
    }
    CHECK(within(at_rest, 0.0, 1e-3));
    CHECK(within(sliding, 0.0, 1e-3));
    CHECK(zoomed_out_doors > 30);
}

TEST_CASE("the platformer's player is on the screen in a corner, and feels a blast there") {
    Platformer game;
    game.player = {8, 8};
    CHECK(game.update({0, 0}, 1.0).position == glm::vec2{160, 90});
    CHECK(within(game.sprite_pixel(game.player), {32, 32}, 1e-3));
    game.shake_params.max_roll = 0.0F;
    game.explode(game.player);
    int shaken = 0;
    for (int frame = 0; frame < 30; ++frame) {
        shaken += game.update({0, 0}, 1.0 / 60).position != glm::vec2{160, 90} ? 1 : 0;
    }
    CHECK(shaken > 10);
}

TEST_CASE("the platformer's player keeps one place on the screen at a steady run, and stays on it in a long fall") {
    for (const int rate : {30, 240}) {
        for (const glm::vec2 velocity : {glm::vec2{100, 0}, glm::vec2{0, 900}}) {
            Platformer game;
            game.view.room = follow::Room{{0, 0}, {9000, 9000}};
            game.update(velocity, 5.0);
            const glm::vec2 place = game.sprite_pixel(game.player);
            CHECK(place.y <= 360 * 1.8F + 0.01F);
            for (int frame = 0; frame < 3 * rate; ++frame) {
                game.update(velocity, 1.0 / rate);
                REQUIRE(within(game.sprite_pixel(game.player), place, 0.01));
            }
        }
    }
}

TEST_CASE("the platformer leans with its deck, the short way, and recoils no farther than its cap") {
    for (const int rate : {30, 240}) {
        Platformer game;
        game.player = {400, 150};
        game.deck_angle = degrees(355);
        const glm::vec2 rest = game.update({0, 0}, 9.0).position;
        CHECK(within(game.pose.roll, degrees(-5), 1e-6));
        float farthest = 0.0F;
        for (int frame = 0; frame < rate; ++frame) {
            game.fire({4, 0});
            farthest = std::max(farthest, game.update({0, 0}, 1.0 / rate).position.x - rest.x);
        }
        CHECK(farthest == 5.0F);
    }
}

TEST_CASE("the platformer's player stays in view through any door, running back too, with every preset") {
    int doors = 0;
    int doors_in_slides = 0;
    for (int trial = 0; trial < 60; ++trial) {
        Random random{static_cast<std::uint32_t>(trial)};
        const auto room_size = [&] {
            return glm::vec2{320, 180} + (random.chance() ? glm::vec2{0.0F} : glm::round(random.uv() * 500.0F));
        };
        const follow::Room all{-room_size(), room_size()};
        Platformer game = with_preset(trial % 3);
        game.view.size -= trial % 2 == 0 ? 0.0F : 1.0F;
        game.view.room = room_around(game.player, all);
        game.boss = trial % 5 == 0 ? std::optional{follow::Member{{200, 100}, {0, 0}, 24.0F}} : std::nullopt;
        game.update({0, 0}, 3.0);
        const double frame_time = 1.0 / support::frame_rates.at(random.bits() % 4);
        const float speed = random.between(100, 500);
        glm::vec2 goal = game.player;
        for (int frame = 0; frame < 600; ++frame) {
            const double dt = random.integer(0, 99) == 0 ? 0.2 : frame_time;
            if (glm::distance(goal, game.player) < 1.0F) {
                goal = random.in_square(random.chance() ? 40.0F : 170.0F);
            }
            const follow::Pose before = game.pose;
            game.update(glm::clamp((goal - game.player) / static_cast<float>(dt), -speed, speed), dt);
            if (const follow::Room room = room_around(game.player, all); room.low != game.view.room->low) {
                ++doors;
                doors_in_slides += follow::settled(game.slide) ? 0 : 1;
                game.enter(room);
            }
            INFO("trial ", trial, ", frame ", frame);
            REQUIRE(off_screen(game) < 0.01F);
            REQUIRE(outside(game.pose, all) < 1e-3F);
            // No cut: a slide over the width of a view is at its fastest 1.5 times its mean speed.
            const double fastest = 2.0 * speed + 1.5 * game.pose.size.x / game.slide_time;
            REQUIRE(within(game.pose.position, before.position, fastest * dt + 2.0));
        }
    }
    CHECK(doors > 1000);
    CHECK(doors_in_slides > 500);
}

TEST_CASE("the platformer's comfort setting stops all its shakes, kicks and leaning") {
    Random random{8};
    Platformer calm;
    Platformer comfortable;
    comfortable.comfort = 0.0F;
    comfortable.freeze_time = 0.0;
    comfortable.deck_angle = 0.1F;
    comfortable.ride_cart(60);
    for (int frame = 0; frame < 200; ++frame) {
        comfortable.hit();
        comfortable.fire(random.direction() * 4.0F);
        comfortable.explode(comfortable.player);
        const follow::Pose expected = calm.update({150, 30}, 1.0 / 60);
        const follow::Pose pose = comfortable.update({150, 30}, 1.0 / 60);
        REQUIRE((pose.position == expected.position && pose.roll == 0.0F && pose.size == expected.size));
    }
}
