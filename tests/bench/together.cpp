// Balls that hit each other, beside Box2D and Chipmunk: four seconds of one scene at 60 fps, per frame.
//
// All get the same smooth balls, restitution, drag and gravity. The peers take one step a frame with their advised
// iterations, may sleep, and do not sweep ball against ball, which would cost them more. Building a world is not timed.
#include "bench.hpp"

#include <gamefeel/ricochet/together.hpp>

#include <box2d/box2d.h>
#include <chipmunk/chipmunk.h>

#include <memory>
#include <vector>

namespace {

namespace ricochet = gamefeel::ricochet;

constexpr int frames = 240;
constexpr double dt = 1.0 / 60.0;
constexpr float radius = 0.25F;
constexpr float thickness = 0.5F;  // Of the walls: Chipmunk would lose balls through thin ones.

struct Setting {
    std::vector<ricochet::Wall> walls;
    std::vector<ricochet::Ball> balls;
    ricochet::Params params;
};

Setting room(glm::vec2 size, float restitution) {
    Setting setting{ricochet::box(glm::vec2{-thickness}, size + thickness, thickness), {}, {}};
    setting.params.radius = radius;
    setting.params.restitution = restitution;
    return setting;
}

Setting lattice(int count, float spacing, float speed, float restitution, std::uint32_t seed) {
    const int columns = static_cast<int>(std::ceil(std::sqrt(count)));
    Setting setting = room(glm::vec2{spacing * static_cast<float>(columns)}, restitution);
    support::Random random{seed};
    for (int ball = 0; ball < count; ++ball) {
        const glm::vec2 place = (glm::vec2{ball % columns, ball / columns} + 0.5F) * spacing;
        setting.balls.push_back({place + random.in_square(0.1F), random.direction() * speed});
    }
    return setting;
}

// They cover a tenth of the room, and never slow down.
Setting gas(int count, std::uint32_t seed) { return lattice(count, 1.4F, 3.0F, 1.0F, seed); }

Setting pile(int count, std::uint32_t seed) {
    Setting setting = lattice(count, 0.8F, 2.0F, 0.3F, seed);
    setting.params.gravity = {0.0F, -10.0F};
    return setting;
}

// At the default restitution they never settle, and crowd ever closer at the bottom.
Setting bouncy_pile(int count, std::uint32_t seed) {
    Setting setting = pile(count, seed);
    setting.params.restitution = 1.0F;
    return setting;
}

// How a few balls fall is chance, and changes every engine's time by half. So they are dropped several times.
std::vector<Setting> throws(Setting (*scene)(int, std::uint32_t), int count) {
    std::vector<Setting> settings;
    for (std::uint32_t seed = 1; seed <= (count < 100 ? 8U : 1U); ++seed) {
        settings.push_back(scene(count, seed));
    }
    return settings;
}

Setting pool_break() {
    Setting setting = room({22.0F, 11.0F}, 0.95F);
    setting.params.linear_drag = 0.5F;
    setting.balls.push_back({{5.5F, 5.6F}, {25.0F, 0.0F}});
    for (int row = 0; row < 5; ++row) {
        for (int place = -row; place <= row; place += 2) {
            setting.balls.push_back({glm::vec2{16.5F, 5.5F} + glm::vec2{0.44F, 0.254F} * glm::vec2{row, place}});
        }
    }
    return setting;
}

class Ours {
public:
    explicit Ours(Setting setting) : setting_(std::move(setting)) {}
    void step() {
        ricochet::step_together(workspace_, setting_.balls.data(), setting_.balls.size(), setting_.params,
                                setting_.walls, dt);
    }

private:
    Setting setting_;
    ricochet::Workspace workspace_;
};

class Box2d {
public:
    explicit Box2d(const Setting& setting) : world_({setting.params.gravity.x, setting.params.gravity.y}) {
        b2FixtureDef fixture;
        fixture.friction = 0.0F;
        fixture.density = 1.0F;
        fixture.restitution = setting.params.restitution;
        fixture.restitutionThreshold = setting.params.gravity.y == 0.0F ? 0.0F : fixture.restitutionThreshold;
        b2BodyDef body;
        b2Body* ground = world_.CreateBody(&body);
        for (const ricochet::Wall& wall : setting.walls) {
            const glm::vec2 inward = glm::normalize(glm::vec2{wall.a.y - wall.b.y, wall.b.x - wall.a.x}) * thickness;
            b2EdgeShape edge;
            edge.SetTwoSided({wall.a.x + inward.x, wall.a.y + inward.y}, {wall.b.x + inward.x, wall.b.y + inward.y});
            fixture.shape = &edge;
            ground->CreateFixture(&fixture);
        }
        b2CircleShape circle;
        circle.m_radius = radius;
        fixture.shape = &circle;
        body.type = b2_dynamicBody;
        body.fixedRotation = true;
        body.linearDamping = setting.params.linear_drag;
        for (const ricochet::Ball& ball : setting.balls) {
            body.position = {ball.position.x, ball.position.y};
            body.linearVelocity = {ball.velocity.x, ball.velocity.y};
            world_.CreateBody(&body)->CreateFixture(&fixture);
        }
    }
    void step() { world_.Step(static_cast<float>(dt), 8, 3); }

private:
    b2World world_;
};

// With its tree, or with the spatial hash that it advises for many balls of one size.
template <bool Hashes>
class Chipmunk {
public:
    explicit Chipmunk(const Setting& setting) {
        const auto vector = [](glm::vec2 value) { return cpv(value.x, value.y); };
        const auto add = [&](cpShape* shape) {
            cpShapeSetElasticity(shape, std::sqrt(double{setting.params.restitution}));  // It multiplies the two.
            shapes_.emplace_back(cpSpaceAddShape(space_.get(), shape), cpShapeFree);
        };
        cpSpaceSetGravity(space_.get(), vector(setting.params.gravity));
        cpSpaceSetDamping(space_.get(), std::exp(-double{setting.params.linear_drag}));
        cpSpaceSetCollisionSlop(space_.get(), 0.005);  // As Box2D's. The default is for pixels.
        if (setting.params.gravity.y != 0.0F) {
            cpSpaceSetSleepTimeThreshold(space_.get(), 0.5);
        }
        if (Hashes) {
            cpSpaceUseSpatialHash(space_.get(), 4.0 * radius, 10 * static_cast<int>(setting.balls.size()));
        }
        for (const ricochet::Wall& wall : setting.walls) {
            add(cpSegmentShapeNew(cpSpaceGetStaticBody(space_.get()), vector(wall.a), vector(wall.b), thickness));
        }
        for (const ricochet::Ball& ball : setting.balls) {
            cpBody* body = cpSpaceAddBody(space_.get(), cpBodyNew(1.0, 1.0));
            bodies_.emplace_back(body, cpBodyFree);
            cpBodySetPosition(body, vector(ball.position));
            cpBodySetVelocity(body, vector(ball.velocity));
            add(cpCircleShapeNew(body, radius, cpvzero));
        }
    }
    void step() { cpSpaceStep(space_.get(), dt); }

private:
    std::vector<std::unique_ptr<cpBody, void (*)(cpBody*)>> bodies_;
    std::vector<std::unique_ptr<cpShape, void (*)(cpShape*)>> shapes_;
    std::unique_ptr<cpSpace, void (*)(cpSpace*)> space_{cpSpaceNew(), cpSpaceFree};  // The first to go.
};

template <class Engine>
void add_engine(const std::string& name, const std::vector<Setting>& settings) {
    bench::add(name, [settings](benchmark::State& state) {
        std::optional<Engine> engine;
        bench::time_items(state, [&] {
            for (const Setting& setting : settings) {
                state.PauseTiming();
                engine.emplace(setting);
                state.ResumeTiming();
                for (int frame = 0; frame < frames; ++frame) {
                    engine->step();
                }
            }
            return frames * settings.size();
        });
    });
}

void add_race(const std::string& work, const std::vector<Setting>& settings) {
    add_engine<Ours>(work + "/ours", settings);
    add_engine<Box2d>(work + "/box2d", settings);
    add_engine<Chipmunk<false>>(work + "/chipmunk", settings);
    add_engine<Chipmunk<true>>(work + "/chipmunk_hash", settings);
    for (const char* peer : {"/box2d", "/chipmunk", "/chipmunk_hash"}) {
        bench::compare(work + "/ours", work + peer);
    }
}

}  // namespace

void bench::add_together() {
    add_race("together_break_16", {pool_break()});
    for (const int count : {16, 2000}) {
        add_race("together_gas_" + std::to_string(count), throws(gas, count));
        add_race("together_pile_" + std::to_string(count), throws(pile, count));
    }
    add_race("together_pile_200", throws(pile, 200));
    for (const int count : {200, 2000}) {  // With no peer: Box2D takes minutes over these.
        add_engine<Ours>("together_bouncy_" + std::to_string(count) + "/ours", throws(bouncy_pile, count));
    }
    compare("together_bouncy_200/ours", "together_bouncy_2000/ours");
    // How the cost grows.
    for (const auto& [name, scene] : {std::pair{"gas", &gas}, {"pile", &pile}, {"bouncy", &bouncy_pile}}) {
        const std::string work = std::string{"together_"} + name;
        add_engine<Ours>(work + "_20000/ours", throws(scene, 20000));
        compare(work + "_2000/ours", work + "_20000/ours");
    }
}
