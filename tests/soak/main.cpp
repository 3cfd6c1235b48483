// The long watertightness run. An argument of N runs one Nth of it.
#include "support/rooms.hpp"

#include <gamefeel/ricochet/scene.hpp>

#include <cstdio>
#include <cstdlib>

namespace {

// Whether a Scene of over four million walls agrees with the plain list.
bool huge_scene_agrees() {
    namespace ricochet = gamefeel::ricochet;
    support::Random random{2};
    std::vector<ricochet::Wall> walls(std::size_t{1} << 22U);
    for (ricochet::Wall& wall : walls) {
        wall.a = random.in_square(2048.0F);
        wall.b = wall.a + random.direction();
    }
    const ricochet::Ray ray{random.in_square(1000.0F), random.direction(), 500.0F, 20};
    const ricochet::Path path = ricochet::predict(ray, {}, ricochet::Scene{walls});
    return path.bounces == 20 && path.points == ricochet::predict(ray, {}, walls).points;
}

}  // namespace

int main(int argument_count, char** arguments) {
    const long divisor = argument_count > 1 ? std::max(std::strtol(arguments[1], nullptr, 10), 1L) : 1;
    const std::vector<support::Room> rooms = support::all_rooms();
    const auto share_of = [&](long total) { return total / divisor / static_cast<long>(rooms.size()) + 1; };
    support::Random random{1};
    long rays = 0;
    long balls = 0;
    long aims = 0;
    long faults = 0;
    long flickers = 0;
    std::printf("%-30s %12s %10s %13s %13s %10s %9s\n", "room", "ray escapes", "cut short", "wrong length",
                "ball escapes", "cut short", "flickers");
    for (const support::Room& room : rooms) {
        const support::Tally shot = support::shoot_rays(room, share_of(10000000), random);
        const support::Tally rolled = support::roll_balls(room, share_of(100000), random);
        const support::Tally aimed = support::count_flickers(room, share_of(2400000), random);
        std::printf("%-30s %12ld %10ld %13ld %13ld %10ld %9ld\n", room.name.c_str(), shot.escapes, shot.cut_short,
                    shot.wrong_length, rolled.escapes, rolled.cut_short, aimed.flickers);
        std::fflush(stdout);
        rays += shot.trials;
        balls += rolled.trials;
        aims += aimed.trials;
        faults += shot.escapes + shot.cut_short + shot.wrong_length + rolled.escapes + rolled.cut_short;
        flickers += aimed.flickers;
    }
    std::printf("%ld faults in %ld rays and %ld balls; %ld flickers in %ld aims\n", faults, rays, balls, flickers,
                aims);
    const bool agrees = huge_scene_agrees();
    std::printf("A Scene of 4,194,304 walls %s the plain list\n", agrees ? "agrees with" : "DIFFERS FROM");
    return agrees && faults == 0 && flickers * 10000 < aims ? EXIT_SUCCESS : EXIT_FAILURE;
}
