// The look that the scenes share: a night sky, glows, sparks, trails and plots.
#pragma once

#include "../scene.hpp"

#include <glm/glm.hpp>

#include <algorithm>
#include <array>

namespace playground {

constexpr float full_turn = 6.2831853F;

// From 0 to 1, and the same for one index on every machine.
inline float scatter(int index) {
    std::uint32_t bits = static_cast<std::uint32_t>(index + 1) * 0x9E3779B1U;
    bits = (bits ^ bits >> 15U) * 0x85EBCA6BU;
    bits = (bits ^ bits >> 13U) * 0xC2B2AE35U;
    return static_cast<float>(bits >> 8U) * 0x1p-24F;
}

inline float swing(double time, double radians_per_second) {
    return static_cast<float>(std::sin(time * radians_per_second));
}

inline Colour mixed(Colour from, Colour to, float share) {
    const auto shares = [](Colour tint) {
        return glm::vec3{glm::uvec3{tint & 255U, tint >> 8U & 255U, tint >> 16U & 255U}};
    };
    return colour::of((glm::mix(shares(from), shares(to), glm::clamp(share, 0.0F, 1.0F)) + 0.5F) / 255.0F);
}

namespace colour {
constexpr Colour horizon = rgba(52, 68, 112);
constexpr Colour felt = rgba(24, 84, 84);
constexpr std::array<Colour, 4> accents{coral, gold, mint, sky};
}  // namespace colour

inline void draw_glow(const Canvas& canvas, glm::vec2 middle, float radius, Colour tint) {
    for (const float reach : {2.2F, 1.7F, 1.3F}) {
        canvas.disc(middle, radius * reach, colour::faded(tint, 0.07F));
    }
    canvas.disc(middle, radius, tint);
}

inline void draw_ball(const Canvas& canvas, glm::vec2 middle, float radius, Colour tint) {
    const glm::vec2 down =
        (canvas.view.to_world({0.4F, 1.0F}) - canvas.view.to_world({0.0F, 0.0F})) * canvas.view.scale;
    canvas.disc(middle + down * radius * 0.3F, radius, colour::faded(colour::ink, 0.45F));
    canvas.disc(middle, radius, tint);
    canvas.disc(middle - down * radius * 0.4F, radius * 0.25F, colour::faded(colour::white, 0.7F));
}

// Words on a dark plate, which is sized for the average letter.
inline void draw_label(const Canvas& stage, glm::vec2 middle, std::string_view words, Colour tint) {
    const glm::vec2 half{5.8F * static_cast<float>(words.size()), 0.0F};
    stage.line(middle - half, middle + half, colour::faded(colour::ink, 0.8F), 36.0F);
    stage.text(middle, words, tint, Align::centre);
}

// Words for the player near the top of the stage, such as why an order was refused.
class Notice {
public:
    void show(const char* words) {
        words_ = words;
        seconds_left_ = 1.5;
    }
    void step(double dt) { seconds_left_ -= dt; }
    void draw(const Canvas& stage) const {
        if (seconds_left_ > 0.0) {
            draw_label(stage, {0.5F * stage.stage.x, 80.0F}, words_, colour::gold);
        }
    }

private:
    const char* words_ = "";
    double seconds_left_ = 0.0;
};

// Stars over the whole stage and a margin, for a view that shakes. It brightens down to `horizon`, if that is above 0.
inline void draw_sky(const Canvas& canvas, double time, float horizon = 0.0F, float scroll = 0.0F) {
    constexpr int bands = 20;
    constexpr float margin = 300.0F;
    for (int band = 1; band <= bands && horizon > 0.0F; ++band) {
        const float share = static_cast<float>(band) / bands;
        const float top = horizon * (0.2F + 0.75F * share);
        const float bottom = band < bands ? top + 0.04F * horizon : canvas.stage.y + margin;
        canvas.quad({-margin, top}, {canvas.stage.x + margin, top}, {canvas.stage.x + margin, bottom},
                    {-margin, bottom}, mixed(colour::night, colour::horizon, share * share));
    }
    for (int star = 0; star < 90; ++star) {
        const float depth = scatter(3 * star + 2);
        const glm::vec2 place{glm::fract(scatter(3 * star) - scroll * depth / canvas.stage.x), scatter(3 * star + 1)};
        canvas.disc(place * canvas.stage, 0.8F + depth * (1.1F + 0.4F * swing(time + star, 2.0)),
                    colour::faded(colour::mist, 0.55F));
    }
}

// A flash, a ring and sparks, `share` of the way through their life.
inline void draw_burst(const Canvas& canvas, glm::vec2 middle, float size, Colour tint, float share, int seed) {
    constexpr int sparks = 20;
    const float left = 1.0F - share;
    const float reach = size * (1.0F - left * left * left);
    const float flash = std::max(1.0F - 4.0F * share, 0.0F);
    canvas.disc(middle, size * 0.42F * flash, tint);
    canvas.disc(middle, size * 0.3F * flash, colour::white);
    canvas.ring(middle, reach * 0.7F, colour::faded(tint, 0.5F * left * left), size * 0.04F * left);
    for (int spark = 0; spark < sparks; ++spark) {
        const glm::vec2 way = rotated({0.45F + 0.75F * scatter(seed * sparks + spark), 0.0F},
                                      full_turn * (static_cast<float>(spark) / sparks + scatter(seed)));
        canvas.line(middle + way * reach * (0.55F + 0.45F * share), middle + way * reach, colour::faded(tint, 2 * left),
                    size * 0.04F * left);
    }
}

class Bursts {
public:
    void add(glm::vec2 place, float size, Colour tint, double seconds = 0.5) {
        constexpr std::size_t most = 24;
        if (bursts_.size() < most) {
            bursts_.push_back({place, size, tint, seconds, 0.0, count_++ % 1000});
        }
    }
    void step(double dt) {
        for (Burst& burst : bursts_) {
            burst.share += dt / burst.seconds;
        }
        const auto is_over = [](const Burst& burst) { return burst.share >= 1.0; };
        bursts_.erase(std::remove_if(bursts_.begin(), bursts_.end(), is_over), bursts_.end());
    }
    void draw(const Canvas& canvas) const {
        for (const Burst& burst : bursts_) {
            draw_burst(canvas, burst.place, burst.size, burst.tint, static_cast<float>(burst.share), burst.seed);
        }
    }

private:
    struct Burst {
        glm::vec2 place;
        float size;
        Colour tint;
        double seconds;
        double share;
        int seed;
    };
    std::vector<Burst> bursts_;
    int count_ = 0;
};

// Where something has lately been.
template <class Point>
class History {
public:
    // The latest point is replaced until it is `interval` after the one before, which bounds their number.
    void add(Point point, double time, double seconds, double interval = 1.0 / 45.0) {
        if (times_.size() > 1 && !is_kept_) {
            times_.pop_back();
            points.pop_back();
        }
        is_kept_ = times_.empty() || time - times_.back() >= interval;
        times_.push_back(time);
        points.push_back(point);
        const auto stale = std::lower_bound(times_.begin(), times_.end(), time - seconds) - times_.begin();
        times_.erase(times_.begin(), times_.begin() + stale);
        points.erase(points.begin(), points.begin() + stale);
    }

    std::vector<Point> points;

private:
    std::vector<double> times_;
    bool is_kept_ = true;
};
using Trail = History<glm::vec2>;

// The last three seconds of a signal, with a point for each frame.
class Plot {
public:
    static constexpr float height = 64.0F;

    // `share` is from -1 at the top of the lane to 1 at its foot.
    void add(double time, float share) { samples_.add({time, share}, time, seconds, 0.0); }

    // `lane` counts up from the foot of the stage.
    void draw(const Canvas& stage, int lane, std::string_view name, Colour tint) const {
        const float middle = stage.stage.y - height * (static_cast<float>(lane) + 0.5F);
        const float left = 110.0F;
        const float right = stage.stage.x - 20.0F;
        stage.box({0.0F, middle - 0.5F * height}, {stage.stage.x, middle + 0.5F * height}, colour::ink);
        stage.text({20.0F, middle}, name, tint);
        std::vector<glm::vec2> line{{left, middle}, {right, middle}};
        stage.polyline(line, colour::dusk, 2.0F);
        line.clear();
        for (const glm::dvec2& sample : samples_.points) {
            const glm::vec2 shares{glm::dvec2{(samples_.points.back().x - sample.x) / seconds, sample.y}};
            line.emplace_back(glm::mix(right, left, shares.x),
                              middle + 0.45F * height * glm::clamp(shares.y, -1.0F, 1.0F));
        }
        stage.polyline(line, tint, 2.0F);
    }

private:
    static constexpr double seconds = 3.0;
    History<glm::dvec2> samples_;
};

// The four corners of a viewfinder.
inline void draw_brackets(const Canvas& canvas, glm::vec2 middle, glm::vec2 half, Colour tint) {
    for (const glm::vec2& side : {glm::vec2{1, 1}, glm::vec2{1, -1}, glm::vec2{-1, 1}, glm::vec2{-1, -1}}) {
        const glm::vec2 corner = middle + half * side;
        const glm::vec2 arm = side * canvas.fixed(22.0F);
        canvas.polyline({{corner.x - arm.x, corner.y}, corner, {corner.x, corner.y - arm.y}}, tint, canvas.fixed(3.0F));
    }
}

}  // namespace playground
