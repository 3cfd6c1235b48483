#include "integration/engines/suite.hpp"

#include "engines/chipmunk_cast.hpp"

namespace {

cpVect vect(glm::vec2 point) { return cpv(point.x, point.y); }

class World {
public:
    explicit World(const engines::Level<2>& level) {
        for (const auto& slab : level.slabs) {
            std::vector<cpVect> corners;
            for (const glm::vec2 sign : {glm::vec2{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}) {
                corners.push_back(vect(slab.centre + level.turn * (slab.half * sign)));
            }
            add(cpPolyShapeNewRaw(ground(), 4, corners.data(), 0.0));
        }
        for (const auto& face : level.slabs.empty() ? level.faces : decltype(level.faces){}) {
            add(cpSegmentShapeNew(ground(), vect(face[0]), vect(face[1]), 0.0));
        }
        for (const auto& peg : level.pegs) {
            add_circle(peg.centre, peg.radius);
        }
    }
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    ~World() {
        cpSpaceFree(space_);
        std::for_each(shapes_.begin(), shapes_.end(), cpShapeFree);
        cpBodyFree(shooter_);
    }

    [[nodiscard]] ChipmunkCast cast(float radius) const { return {space_, radius, shooter_}; }
    void add_sensor(glm::vec2 centre, float radius) { cpShapeSetSensor(add_circle(centre, radius), cpTrue); }
    void add_shooter(glm::vec2 centre, float radius) { add(cpCircleShapeNew(shooter_, radius, vect(centre))); }
    cpShape* add_circle(glm::vec2 centre, float radius) {
        return add(cpCircleShapeNew(ground(), radius, vect(centre)));
    }

private:
    cpBody* ground() { return cpSpaceGetStaticBody(space_); }
    cpShape* add(cpShape* shape) { return shapes_.emplace_back(cpSpaceAddShape(space_, shape)); }

    cpSpace* space_ = cpSpaceNew();
    cpBody* shooter_ = cpSpaceAddBody(space_, cpBodyNewKinematic());
    std::vector<cpShape*> shapes_;
};

}  // namespace

TEST_CASE("ray") { engines::check_cast<World, 2>("Chipmunk, ray", engines::thin); }
TEST_CASE("circle") { engines::check_cast<World, 2>("Chipmunk, circle", engines::thick); }

TEST_CASE("a ball bounces and rolls as it should") {
    engines::check_motion<World, 2>(0.0F);
    engines::check_motion<World, 2>(0.05F);
    engines::check_motion<World, 2>(0.3F);
}

TEST_CASE("sensors and the shooter are passed") {
    engines::check_filter<World, 2>(0.0F);
    engines::check_filter<World, 2>(0.25F);
}

TEST_CASE("a shape that only the radius meets is found, unlike with the space's own query, and its filter counts") {
    World world{{}};
    cpShapeSetFilter(world.add_circle({5.0F, 1.2F}, 1.0F), cpShapeFilterNew(CP_NO_GROUP, 4, CP_ALL_CATEGORIES));
    world.add_circle({5.0F, 9.0F}, 1.0F);
    ChipmunkCast cast = world.cast(0.25F);
    CHECK(cpSpaceSegmentQueryFirst(cast.space, cpv(0, 0), cpv(10, 0), 0.25, CP_SHAPE_FILTER_ALL, nullptr) == nullptr);
    CHECK(std::abs(cast({0, 0}, {1, 0}, 10.0F).value().distance - 4.65F) < 1e-4F);
    CHECK(cast({0, 0}, {1, 0}, 10.0F).value().layers == 4);
    cast.filter.mask = 1;
    CHECK_FALSE(cast({0, 0}, {1, 0}, 10.0F).has_value());
}
