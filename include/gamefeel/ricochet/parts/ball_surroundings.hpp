// The world as a ball meets it: with walls that move, and a cache of those nearby.
#pragma once

#include "forces.hpp"
#include "sweep.hpp"

namespace gamefeel::ricochet::detail {

inline bool moves(const Surface& surface) { return !is_zero(surface.velocity) || surface.escape_speed > 0.0; }

// The end of a sweep against a moving wall.
struct MoverLanding {
    double wait = never;               // Seconds until the ball's leg has to end.
    std::optional<Contact> contact{};  // None if it ends for another reason, such as that the wall stops.
};

// A wall of ricochet/movers.hpp. Times are seconds since the step began.
class MovingWall {
public:
    // The wall at that time, with the velocity of its part that is nearest to `point`.
    [[nodiscard]] virtual Capsule capsule(const Shape& shape, std::size_t index, const Motion& motion, double time,
                                          const glm::dvec2& point) const = 0;
    // Looks `span` seconds ahead from `now`, which is the time of `motion`.
    [[nodiscard]] virtual MoverLanding sweep(const Shape& shape, std::size_t index, const Motion& motion, double now,
                                             double span) const = 0;

protected:
    ~MovingWall() = default;
};

// Visits every moving wall as it is at `time`, with the velocity of its part that is nearest to `point`.
template <class Visit>
void each_moving_capsule(const World& world, const Shape& shape, const Motion& motion, double time,
                         const glm::dvec2& point, const Visit& visit) {
    if (world.has_movers) {
        world.each_mover([&](std::size_t index, const MovingWall& mover) {
            visit(mover.capsule(shape, index, motion, time, point));
        });
    }
}

// A frame has several ticks. They all sweep the walls that one query of the broad phase has found.
class BallSurroundings final : public Surroundings {
public:
    BallSurroundings(const World& walls, const Params& settings, Motion& motion, double start_time)
        : Surroundings(walls, settings, motion.memory),
          time(start_time),
          motion_(motion),
          widest_range_(walls.cache_range) {}

    double time;  // Seconds since the step began, which is when the moving walls were where they say.

    void around(const glm::dvec2& point, double range, const NearVisitor& visit) const override {
        if (cached(point, range) != nullptr) {
            for (const Capsule& capsule : cache_) {
                visit_if_near(capsule, point, range, visit);
            }
        } else {
            Surroundings::around(point, range, visit);
        }
        each_moving_capsule(world, shape(), motion_, time, point,
                            [&](const Capsule& capsule) { visit_if_near(capsule, point, range, visit); });
    }

    void drop_cache() override { range_ = -1.0; }

    // Keeps the still walls within `range` of a ball at `centre`, unless they are too many.
    void fill_cache(const glm::dvec2& centre, double range) {
        if (range > widest_range_) {
            return;
        }
        centre_ = centre;
        range_ = range;
        cache_.count = 0;
        world.around(centre, radius() + range, [&](std::size_t index, const Wall& wall) {
            if (cache_.full()) {
                widest_range_ = 0.5 * range;  // So that it is not tried again in every tick.
                drop_cache();
            } else if (const Capsule& capsule = cache_.emplace([&] { return shape().capsule(index, wall); });
                       nearest_on(capsule, centre).gap > range + 2.0 * capsule.contact_margin()) {
                --cache_.count;
            }
        });
    }

    // All the still walls within `range` of a ball at `point`, or null if the cache does not reach that far.
    [[nodiscard]] const Capsules* cached(const glm::dvec2& point, double range) const {
        const glm::dvec2 offset{point.x - centre_.x, point.y - centre_.y};
        return range <= range_ && dot(offset, offset) <= (range_ - range) * (range_ - range) ? &cache_ : nullptr;
    }

private:
    const Motion& motion_;
    double widest_range_;
    glm::dvec2 centre_{0.0, 0.0};
    double range_ = -1.0;
    Capsules cache_;
};

}  // namespace gamefeel::ricochet::detail
