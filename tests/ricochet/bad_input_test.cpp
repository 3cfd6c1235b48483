// Hostile input for every call.
#include "promises/fuzz.hpp"

#include "ricochet/numbers.hpp"

#include <gamefeel/ricochet/combine.hpp>
#include <gamefeel/ricochet/zones.hpp>

namespace ricochet_fuzzing {

namespace ricochet = gf::ricochet;
using fuzz::Input;

ricochet::Params bouncing(Input& in) {
    return {in.amount(), 1,  in.flag() ? 0U : 2U, in.number(0.0F, 1.0F), in.point(),
            in.amount(), 16, in.amount(),         in.amount(),           in.amount()};
}
std::vector<ricochet::Wall> walls(Input& in) {
    const std::vector<ricochet::Wall> triangle = ricochet::polygon({in.point(), in.point(), in.point()});
    return ricochet::join(
        triangle,
        ricochet::Wall{in.point(), in.point(), in.amount(), 3, {in.amount(), in.amount(), in.amount()}, in.flag()});
}
ricochet::Ray ray(Input& in) { return {in.point(), in.point(), in.limit(0.0F, 50.0F), in.choice(20)}; }
ricochet::Ball ball(Input& in) { return {in.point(), in.point()}; }
ricochet::Mover mover(Input& in) {
    return {{in.point(), in.point(), in.amount()}, in.point(), in.point(), in.any(), in.limit(), in.limit()};
}
ricochet::Zone zone(Input& in) {
    return {-in.amounts(), in.amounts(), in.amount(), 1, in.amount(), in.amount(), in.point(), in.point(), in.any()};
}
auto machine(Input& in) {
    std::vector<ricochet::Wall> still = walls(in);
    std::vector<ricochet::Mover> movers{mover(in)};
    return ricochet::combine(std::move(still), std::move(movers), std::vector{zone(in)});
}
ricochet::Path path(Input& in) { return {{in.point(), in.point(), in.point()}}; }

// A bad wall or zone is reported and skipped; any other report ends the call.
template <class Value>
fuzz::Result traced(const Value& actual, const Value& fallback, bool was_refused) {
    return was_refused ? fuzz::or_else(actual, fallback) : fuzz::finite(actual);
}
bool refusal() { return support::first_report != nullptr && std::strstr(support::first_report, "skipped") == nullptr; }

template <class Walls>
fuzz::Result shoot(const ricochet::Ray& aim, const ricochet::Params& params, const Walls& level) {
    const ricochet::Path result = ricochet::predict(aim, params, level);
    return traced(result, ricochet::Path{{aim.origin}}, refusal() || result.end == ricochet::End::bad_input);
}
fuzz::Result preview(const ricochet::Ball& start, const ricochet::Params& params,
                     const std::vector<ricochet::Wall>& level, double seconds) {
    const ricochet::Path result = ricochet::predict(start, params, level, seconds);
    return traced(result, ricochet::Path{{start.position}}, refusal() || result.end == ricochet::End::bad_input);
}
template <class Walls>
fuzz::Result roll(const ricochet::Ball& before, const ricochet::Params& params, const Walls& level, double dt) {
    const char* building = support::take_report();
    const ricochet::Ball after = ricochet::step(before, params, level, dt);
    const bool was_refused = refusal();
    support::record_report(building);
    return traced(after, before, was_refused);
}

TEST_CASE("ricochet survives any input") {
    FUZZ_SLOW(12000, shoot, ray(in), bouncing(in), walls(in));
    FUZZ_SLOW(12000, shoot, ray(in), bouncing(in), ricochet::Scene{walls(in)});
    FUZZ_SLOW(4000, roll, ball(in), bouncing(in), walls(in), in.seconds());
    FUZZ_SLOW(4000, roll, ball(in), bouncing(in), ricochet::Scene{walls(in)}, in.seconds());
    FUZZ_SLOW(2000, roll, ball(in), bouncing(in), machine(in), in.seconds());
    FUZZ_SLOW(1000, preview, ball(in), bouncing(in), walls(in), in.limit(0.0F, 0.1F));
    FUZZ_STEP(ricochet::step, mover(in), in.seconds());
    FUZZ_STEP(ricochet::slide_to, mover(in), in.point(), in.amount());
    FUZZ_STEP(ricochet::swing_to, mover(in), in.any(), in.amount());
    FUZZ_FINITE(ricochet::slingshot, in.point(), in.point(), in.point(), in.limit());
    FUZZ_FINITE(ricochet::point_along, path(in), in.limit(-3.0F, 9.0F));
    FUZZ_FINITE(ricochet::dots, path(in), in.number(1.0F, 5.0F), in.any());
}

}  // namespace ricochet_fuzzing
