// Hostile input for balls that hit each other.
#include "promises/fuzz.hpp"

#include "ricochet/numbers.hpp"

#include <gamefeel/ricochet/together.hpp>

namespace together_fuzzing {

namespace ricochet = gf::ricochet;
using fuzz::Input;
using Bodies = std::array<ricochet::Body, 4>;
using Walls = std::vector<ricochet::Wall>;

ricochet::Params bouncing(Input& in) {
    return {in.amount(), 1,           in.flag() ? 0U : 2U, in.number(0.0F, 1.0F), in.point(), in.amount(),
            16,          in.amount(), in.amount()};
}
Walls walls(Input& in) {
    const Walls triangle = ricochet::polygon({in.point(), in.point(), in.point()});
    return ricochet::join(triangle, ricochet::Wall{in.point(), in.point(), in.amount(), 3});
}
ricochet::Body body(Input& in) { return {{in.point(), in.point()}, in.amount(), in.positive()}; }
Bodies bodies(Input& in) { return {body(in), body(in), body(in), body(in)}; }

// Long times meet their limit in the suite, where it costs less.
double capped(double seconds) { return ricochet::detail::is_finite(seconds) ? std::min(seconds, 0.3) : seconds; }

// A ball that is not finite must stay as it was, and is then left out of the result.
fuzz::Result roll(const Bodies& before, const ricochet::Params& params, const Walls& level, double dt) {
    Bodies balls = before;
    std::vector<float> told;
    const auto on_meet = [&](const ricochet::Meeting& meeting) {
        told.insert(told.end(), {meeting.point.x, meeting.point.y, meeting.normal.x, meeting.impact});
    };
    for (int frame = 0; frame < 2; ++frame) {
        ricochet::step_together(balls.data(), balls.size(), params, level, capped(dt), on_meet);
    }
    const bool is_refused = ricochet::why_invalid(params) != nullptr || !ricochet::detail::is_non_negative(dt);
    std::vector<ricochet::Ball> good;
    for (std::size_t index = 0; index < balls.size(); ++index) {
        const ricochet::Ball& ball = before[index];
        if (!is_refused && ricochet::detail::is_finite(ball.position) && ricochet::detail::is_finite(ball.velocity)) {
            good.push_back(balls[index]);
        } else if (std::memcmp(&ball.position.x, &balls[index].position.x, 2 * sizeof(float)) != 0 ||  // NOLINT
                   std::memcmp(&ball.velocity.x, &balls[index].velocity.x, 2 * sizeof(float)) != 0) {  // NOLINT
            told.push_back(not_a_number());
        }
    }
    return fuzz::finite(good, told);
}

fuzz::Result forecast(const Bodies& balls, const ricochet::Params& params, const Walls& level, float seconds) {
    const bool is_endless = ricochet::detail::bits_of<std::uint32_t>(seconds) == 0x7F800000U;
    const ricochet::Forecast result = ricochet::predict_together(balls.data(), balls.size(), 0, params, level,
                                                                 capped(is_endless ? FLT_MAX : seconds));
    return result.approach.end == ricochet::End::bad_input
               ? fuzz::or_else(result.approach, ricochet::Path{{balls[0].position}})
               : fuzz::finite(result.approach, result.own_way, result.other_way);
}

fuzz::Result touch(const Bodies& balls, const ricochet::Params& params) {
    std::vector<float> told;
    for (const ricochet::Meeting& meeting : ricochet::find_touching(balls.data(), balls.size(), params)) {
        told.insert(told.end(), {meeting.point.x, meeting.point.y, meeting.normal.x, meeting.impact});
    }
    return fuzz::finite(told);
}

TEST_CASE("balls that hit each other survive any input") {
    FUZZ_SLOW(4000, roll, bodies(in), bouncing(in), walls(in), in.seconds());
    FUZZ_SLOW(2000, touch, bodies(in), bouncing(in));
    FUZZ_SLOW(2000, forecast, bodies(in), bouncing(in), walls(in), in.limit(0.0F, 0.1F));
}

}  // namespace together_fuzzing
