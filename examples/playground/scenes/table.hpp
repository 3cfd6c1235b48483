// What the scenes with a ball share: walls that flash, the aim line, and the ghost of a ball.
#pragma once

#include "art.hpp"
#include "recipes.hpp"

#include <gamefeel/ricochet.hpp>

namespace playground {

// 1 at a hit, and soon 0.
inline float flash(double seconds_since) { return static_cast<float>(std::max(1.0 - 3.0 * seconds_since, 0.0)); }

inline void draw_wall(const Canvas& canvas, const gf::ricochet::Wall& wall, Colour tint) {
    canvas.line(wall.a, wall.b, tint, std::max(2.0F * wall.radius, canvas.fixed(5.0F)));
}

inline void draw_peg(const Canvas& canvas, const gf::ricochet::Wall& peg, Colour tint, float lit) {
    canvas.disc(peg.a, peg.radius * (1.25F + 0.5F * lit), colour::faded(tint, 0.1F + 0.2F * lit));
    canvas.disc(peg.a, peg.radius, mixed(tint, colour::white, lit));
    canvas.disc(peg.a, peg.radius * 0.72F, mixed(colour::dusk, tint, 0.25F + 0.75F * lit));
    canvas.disc(peg.a, peg.radius * 0.25F, mixed(tint, colour::white, lit));
}

// Dots that march with `time`, and the ball's outline at each hit.
inline void draw_line(const Canvas& canvas, const gf::ricochet::Path& path, float ball_radius, Colour tint,
                      double time) {
    const float spacing = std::max(canvas.fixed(16.0F), path.length / 600.0F);
    for (const glm::vec2& dot : gf::ricochet::dots(path, spacing, spacing * static_cast<float>(glm::fract(2 * time)))) {
        canvas.disc(dot, canvas.fixed(2.6F), tint);
    }
    for (std::size_t index = 0; index < std::min<std::size_t>(path.hits.size(), 40); ++index) {
        canvas.ring(path.hits[index].position, ball_radius, colour::faded(tint, 0.55F), canvas.fixed(2.0F));
    }
}

struct GhostBall {
    recipe::Ball ball;
    Trail trail;
    std::optional<glm::vec2> leak;  // Where it was last inside, once it is out.

    void move_to(const recipe::Ball& next, bool is_inside, double time) {
        leak = !leak && !is_inside ? ball.position : leak;
        ball = next;
        trail.add(ball.position, time, 1.2, 1.0 / 70.0);
    }

    void draw(const Canvas& canvas, float radius) const {
        canvas.trail(trail.points, colour::ghost, canvas.fixed(3.0F));
        canvas.disc(ball.position, radius, colour::faded(colour::ghost, 0.25F));
        canvas.ring(ball.position, radius + canvas.fixed(2.0F), colour::ghost, canvas.fixed(2.5F));
        if (leak) {
            const glm::vec2 margin{100.0F, 40.0F};
            draw_label(canvas.through({}), glm::clamp(canvas.view.to_stage(*leak), margin, canvas.stage - margin),
                       "leaked here", colour::ghost);
        }
    }
};

}  // namespace playground
