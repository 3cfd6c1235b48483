// The long run of ricochet's promises. An argument of N runs one Nth of it.
#include "support/machines.hpp"
#include "support/rooms.hpp"

#include <gamefeel/ricochet/scene.hpp>

#include <cstdio>
#include <cstdlib>
#include <future>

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

constexpr std::array<int, 6> rates{24, 30, 60, 144, 240, 1000};

bool hollows_hold(long divisor) {
    support::Broken broken;
    const auto count = static_cast<std::uint32_t>(1000000 / divisor);
    for (std::uint32_t seed = 0; seed < count; ++seed) {
        support::Random random{seed};
        const support::Hollow world = support::make_hollow(random);
        const long before = broken.total();
        support::watch_ball(world, gamefeel::ricochet::Scene{world.walls}, rates[seed % 6], 4, broken);
        if (broken.total() > before) {
            std::printf("Hollow %u breaks a promise\n", seed);
            std::fflush(stdout);
        }
    }
    std::printf("%u balls in hollows: %ld escapes, %ld energy gains, %ld limits, %ld restless, %ld strays\n", count,
                broken.escapes, broken.energy_gains, broken.limits, broken.restless, broken.strays);
    return broken.total() == 0;
}

bool machines_hold(long divisor) {
    long faults = 0;
    std::vector<double> strays{0.0};
    for (std::uint32_t seed = 0; seed < 50000 / divisor; ++seed) {
        support::Random random{seed};
        const support::Mishaps mishaps = support::watch_machine(support::make_machine(random), rates[seed % 6], 4);
        if (mishaps.escapes + mishaps.crossings + mishaps.limits > 0) {
            std::printf("Machine %u breaks a promise\n", seed);
            ++faults;
        }
        strays.push_back(mishaps.stray);
    }
    std::sort(strays.begin(), strays.end());
    std::printf(
        "%zu balls among movers: %ld faults; the first strike is off its preview by %.2g skins at most in 99.9%%, and "
        "%.2g in all\n",
        strays.size() - 1, faults, strays[strays.size() * 999 / 1000], strays.back());
    return faults == 0 && strays[strays.size() * 999 / 1000] < 100.0;
}

bool rooms_hold(long divisor) {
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
        const support::Tally shot = support::shoot_rays(room, share_of(20000000), random);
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
    return faults == 0 && flickers * 10000 < aims;
}

}  // namespace

int main(int argument_count, char** arguments) {
    const long divisor = argument_count > 1 ? std::max(std::strtol(arguments[1], nullptr, 10), 1L) : 1;
    std::future<bool> hollows = std::async(std::launch::async, hollows_hold, divisor);
    const bool machines = machines_hold(divisor);
    const bool rooms = rooms_hold(divisor);
    const bool agrees = huge_scene_agrees();
    std::printf("A Scene of 4,194,304 walls %s the plain list\n", agrees ? "agrees with" : "DIFFERS FROM");
    return hollows.get() && machines && rooms && agrees ? EXIT_SUCCESS : EXIT_FAILURE;
}
