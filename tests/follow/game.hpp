// The part of support/game.hpp that plays follow.
#pragma once

#include "follow/numbers.hpp"

#include <array>

namespace support {

struct FollowGame {
    gf::follow::Camera follow;
    gf::follow::Camera group;
    gf::follow::Slide slide;

    template <class Show>
    void play(int frame, glm::vec2 input, double dt, Show& show) {
        follow = gf::follow::step(follow, {{1.0F, 0.5F}, 0.1F, {0.2F, 0.0F}}, {input * 4.0F, input}, dt);
        show("follow",
             gf::follow::view_position(
                 follow, {{8.0F, 4.0F}, gf::follow::Room{{-6.0F, -6.0F}, {6.0F, 6.0F}}, {0.1F, 0.1F}, 0.05F}));
        draw(frame, input, dt, show);
    }

    template <class Show>
    void draw(int frame, glm::vec2 input, double dt, Show& show) {
        const gf::follow::ViewParams view{{8.0F, 4.0F}, gf::follow::Room{{-9.0F, -2.5F}, {9.0F, 2.5F}}};
        const std::array<gf::follow::Member, 2> members{{{input, input, 0.5F}, {{3.0F, 1.0F}, -input, 1.0F, 0.5F}}};
        group =
            frame == 0 ? gf::follow::fit(group, {}, view, members) : gf::follow::step(group, {}, {}, view, members, dt);
        slide = gf::follow::step(frame % 40 == 0 ? gf::follow::begin_slide(slide, follow, view, 0.5) : slide, dt);
        const gf::follow::Camera shown = gf::follow::keep_in_view(group, view, input, {0.5F, 0.5F});
        slide = gf::follow::keep_in_view(slide, shown, view, input * 4.0F);
        const gf::follow::Frame now{input, input * 0.125F, input.x * 0.0625F};
        const gf::follow::Pose pose = gf::follow::pose_of(shown, view, now, slide);
        const gf::follow::Viewport window{{2.0F, 1.0F}};
        show("follow", pose, gf::follow::settled(slide),
             gf::follow::view_position(gf::follow::confine(shown, view), view, now),
             gf::follow::pixel_of(pose, window, input), gf::follow::point_under(pose, window, input),
             gf::follow::share_of_view(shown, view, input),
             gf::follow::snap({}, {{8.0F, 4.0F}, {}, {}, 0.0F, 0.5F}, input));
    }
};

}  // namespace support
