// Settings that are saved as text with six digits, and loaded again, behave as they did.
#include "support/test.hpp"

#include "support/game.hpp"

#include <gamefeel/ricochet/bank.hpp>

#include <cstdio>
#include <cstdlib>

namespace {

void reload(float& value) {
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), "%g", double{value});
    value = std::strtof(text.data(), nullptr);
}
template <glm::length_t Size>
void reload(glm::vec<Size, float>& value) {
    for (glm::length_t axis = 0; axis < Size; ++axis) {
        reload(value[axis]);
    }
}
void reload(gf::follow::Room& room) {
    reload(room.low);
    reload(room.high);
}
template <class Value>
void reload(std::optional<Value>& value) {
    if (value) {
        reload(*value);
    }
}
template <class Whole, class = std::enable_if_t<std::is_integral_v<Whole> || std::is_enum_v<Whole>>>
void reload(Whole& /*value*/) {}

// A structured binding must name every member, so a new setting does not compile until it is listed.
#define RELOAD(Type, ...)                                                                    \
    void reload(gf::Type& settings) {                                                        \
        auto& [__VA_ARGS__] = settings;                                                      \
        std::apply([](auto&... members) { (reload(members), ...); }, std::tie(__VA_ARGS__)); \
    }
RELOAD(follow::Params, a, b, c, d, e, f, g)
RELOAD(follow::ViewParams, a, b, c, d, e, f)
RELOAD(follow::GroupParams, a, b, c, d)
RELOAD(hitstop::Params, a, b)
RELOAD(homing::Params, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o)
RELOAD(homing::SearchParams, a, b, c)
RELOAD(homing::ModelParams, a, b, c)
RELOAD(orbit::Params, a, b, c, d, e, f, g, h, i, j, k)
RELOAD(orbit::LockOnParams, a, b, c, d, e, f, g, h)
RELOAD(orbit::MapParams, a, b, c, d, e)
RELOAD(orbit::InertiaParams, a, b, c)
RELOAD(orbit::RailParams, a, b, c, d)
RELOAD(orbit::RecenterParams, a, b, c, d)
RELOAD(orbit::ArmParams, a, b, c, d, e, f)
RELOAD(orbit::TrackParams, a, b, c, d)
RELOAD(ricochet::Params, a, b, c, d, e, f, g, h, i, j, k)
RELOAD(ricochet::Params3D, a, b, c, d, e, f, g, h, i, j)
RELOAD(ricochet::BankLimits, a, b, c, d, e)
RELOAD(shake::Params, a, b, c, d, e, f, g)
RELOAD(shake::Params3D, a, b, c, d, e, f, g)
RELOAD(shake::NoiseParams, a, b, c, d)
RELOAD(shake::KickParams, a, b)
RELOAD(shake::MixerParams, a, b, c, d)
RELOAD(shake::MixerParams3D, a, b, c, d)
RELOAD(shake::Effect, a, b, c, d, e, f, g, h, i, j, k, l, m)
RELOAD(spring::Params, a, b)
RELOAD(stick::Params, a, b, c, d, e, f, g, h)
RELOAD(wave::Params, a, b, c, d, e, f)
RELOAD(wave::EdgeParams, a, b, c, d, e)
RELOAD(wave::ShockwaveParams, a, b, c, d, e, f)
RELOAD(wave::RippleParams, a, b, c, d, e, f)
RELOAD(wave::TwistParams, a, b, c, d)

// `play(settings...)` gives numbers, which may differ by what the sixth digit is worth and no more.
template <class Play, class... Settings>
void check_reloaded(Play play, Settings... settings) {
    const std::vector<double> before = play(settings...);
    (reload(settings), ...);
    const std::vector<double> after = play(settings...);
    REQUIRE(after.size() == before.size());
    for (std::size_t index = 0; index < before.size(); ++index) {
        CHECK(within(after[index], before[index], 1e-4 * (1.0 + std::abs(before[index]))));
    }
}

using support::numbers_of;

}  // namespace

TEST_CASE("reloaded settings: a camera turns right round, and stops at the poles") {
    namespace orbit = gf::orbit;
    const auto play = [](const orbit::Params& params) {
        support::Numbers shown;
        for (const glm::vec2 drag : {glm::vec2{70, 0}, {-70, 0}, {0, 70}, {0, -70}}) {
            orbit::Camera camera;
            camera.yaw = 0.5F;
            for (int frame = 0; frame < 9; ++frame) {
                camera = orbit::dolly(orbit::rotate(camera, params, drag), params, -0.1F);
                // Past a pole by a hair, this would find the opposite yaw.
                shown.add(camera, orbit::look_at(camera, orbit::eye(camera), camera.target).yaw);
            }
        }
        return shown.values;
    };
    check_reloaded(play, orbit::Params{});
    Random random{1};
    for (int trial = 0; trial < 50; ++trial) {
        orbit::Params tumbling;
        tumbling.min_pitch = tumbling.min_yaw = trial == 0 ? 0.0F : random.between(-6.0F, 0.0F);
        tumbling.max_pitch = tumbling.max_yaw = tumbling.min_yaw + degrees(360);
        check_reloaded(play, tumbling);
    }
}

TEST_CASE("reloaded settings: the other 3D cameras, and the stick") {
    using namespace gamefeel::orbit;
    const Camera camera;
    const Viewport view;
    const Target player{{1.0F, 0.0F, 2.0F}, {3.0F, 0.0F, 1.0F}};
    const std::array<glm::vec3, 3> rail{{{-9, 3, 8}, {0, 4, 6}, {9, 3, 8}}};
    check_reloaded(
        [&](const Params& params, const LockOnParams& lock, const RecenterParams& back, const TrackParams& tracking) {
            return numbers_of(lock_on(camera, params, lock, view, player, {{8, 1, -6}}, 0.2),
                              recenter(camera, params, back, Idle{}, player, 3.0),
                              track(camera, tracking, view, player, 0.2));
        },
        Params{}, LockOnParams{}, RecenterParams{}, TrackParams{});
    check_reloaded(
        [&](const MapParams& map, const InertiaParams& inertia, const RailParams& path, const ArmParams& arm) {
            const auto wall = [](const Probe& /*probe*/) { return 4.0F; };
            return numbers_of(scroll_map(camera, map, {1, 1}, 0.2), step(Inertia{{300, 40}}, inertia, 0.2),
                              step(Cart{}, path, rail, player, 0.2),
                              arm_camera(step(Arm{}, arm, camera, camera, view, player, wall, 0.2), arm, camera));
        },
        MapParams{}, InertiaParams{}, RailParams{}, ArmParams{});
    check_reloaded(
        [](const gf::stick::Params& params) {
            return numbers_of(gf::stick::step({}, params, {1, 0}, 0.5));
        },
        gf::stick::Params{});
}

TEST_CASE("reloaded settings: a missile finds a target dead astern, and keeps it") {
    using namespace gamefeel::homing;
    const std::array<Target2D, 2> targets{{{{-9, 0}}, {{-20, 5}}}};
    for (const Guidance guidance : {Guidance::pursuit, Guidance::lead, Guidance::proportional}) {
        Params tuned;
        tuned.guidance = guidance;
        check_reloaded([&](const Params& params) { return numbers_of(step(Missile2D{}, params, targets[0], 1.5)); },
                       tuned);
    }
    check_reloaded(
        [&](const SearchParams& search) {
            Chaser2D chaser;
            chaser.target_index = 1;
            const auto score = [](const Candidate& candidate) { return candidate.index == 0 ? 1e300 : 0.0; };
            return numbers_of(choose_target(Missile2D{}, search, targets),
                              retarget(chaser, search, targets, score).target_index);
        },
        SearchParams{});
    const glm::quat rolled{0.8F, glm::vec3{0.6F, 0.0F, 0.0F}};
    Params level;
    level.up = {0.0F, 1.0F, 0.0F};
    check_reloaded(
        [&](const Params& params, const ModelParams& model) {
            return numbers_of(upright_orientation(Missile3D{}, params, rolled, model, 0.1));
        },
        level, ModelParams{});
}

TEST_CASE("reloaded settings: shakes, and each preset from far off") {
    using namespace gamefeel::shake;
    const State state = step(add_trauma(make_state(7), 1.0F), Params{}, 0.1);
    check_reloaded(
        [&](const Params& flat, const Params3D& deep, const NoiseParams& noise, const KickParams& kick) {
            return numbers_of(sample(state, flat, make_noise(3, noise)), sample(state, deep),
                              sample(step(add_kick(Kick1D{}, 1.0F), kick, 0.1), kick));
        },
        Params{}, Params3D{}, NoiseParams{}, KickParams{});
    Effect endless;
    endless.hold_time = FLT_MAX;
    for (const Effect& preset : {Effect{}, endless, presets::hit(), presets::explosion(), presets::quake(),
                                 presets::engine(), presets::handheld()}) {
        check_reloaded(
            [](const Effect& effect, const MixerParams& flat, const MixerParams3D& deep) {
                const Mixer mixer = step(play(Mixer{}, effect), 0.1);
                return numbers_of(sample(mixer, flat, glm::vec2{1e38F}), sample(mixer, deep, glm::vec3{9.0F}));
            },
            preset, MixerParams{}, MixerParams3D{});
    }
}

TEST_CASE("reloaded settings: the 2D camera, springs and hit-stop") {
    using namespace gamefeel::follow;
    const std::array<Member, 2> members{{{{-300, 0}, {50, 0}, 8.0F}, {{400, 90}, {0, 0}, 8.0F}}};
    ViewParams corridor;
    corridor.room = Room{{-FLT_MAX, -400.0F}, {FLT_MAX, 400.0F}};
    check_reloaded(
        [&](const Params& params, const GroupParams& framing, const ViewParams& view) {
            const Camera camera = step(Camera{}, params, framing, view, members, 0.2);
            return numbers_of(camera, view_position(camera, view));
        },
        Params{}, GroupParams{}, corridor);
    for (const gf::spring::Params& tuned :
         {gf::spring::Params{}, gf::spring::from_half_life(0.3F), gf::spring::from_half_life(0.0F)}) {
        check_reloaded([](const auto& params) { return numbers_of(step(gf::spring::State1D{}, params, 1.0F, 0.1)); },
                       tuned);
    }
    check_reloaded([](const auto& params) { return numbers_of(game_dt(gf::hitstop::slow_down({}, 0.5), params, 1.0)); },
                   gf::hitstop::Params{});
}

TEST_CASE("reloaded settings: distortions") {
    using namespace gamefeel::wave;
    const glm::vec2 uv{0.6F, 0.4F};
    check_reloaded(
        [&](const Params& params, const EdgeParams& edges) {
            return numbers_of(apply_edges(edges, uv, distort(state_at(params, 1.0), params, uv)));
        },
        Params{}, EdgeParams{});
    const auto play = [&](const ShockwaveParams& ring, const RippleParams& ripple, const TwistParams& twist) {
        return numbers_of(distort(step(Shockwave{}, ring, 0.15), ring, uv), max_shift(ring),
                          distort(step(Ripple{}, ripple, 0.15), ripple, uv), distort(Twist{}, twist, uv));
    };
    ShockwaveParams ring;
    RippleParams ripple;
    TwistParams twist;
    check_reloaded(play, ring, ripple, twist);
    ring.duration = ripple.radius = twist.radius = FLT_MAX;
    check_reloaded(play, ring, ripple, twist);
}

TEST_CASE("reloaded settings: balls and bank shots") {
    using namespace gamefeel::ricochet;
    const std::vector<Wall> walls = box({-5, -4}, {5, 4});
    const auto floor = [](glm::vec3 origin, glm::vec3 direction, float /*length*/) {
        return direction.y < 0.0F ? std::optional<CastHit3D>{{origin.y / -direction.y}} : std::nullopt;
    };
    check_reloaded(
        [&](const Params& flat, const Params3D& deep, const BankLimits& limits) {
            return numbers_of(step(Ball{{0, 0}, {7, 3}}, flat, walls, 2.0),
                              step_with(CastBall3D{{0, 1, 0}, {2, -3, 1}}, deep, floor, 1.0).position,
                              search_bank_shots({0, 0}, {3, 1}, flat, walls, 1, limits).shots);
        },
        Params{}, Params3D{}, BankLimits{});
}
