// The diagrams of ricochet.md, walls.md, tiles.md, bank_shots.md, together.md and engines.md.
#include "figure.hpp"

#include <gamefeel/ricochet/bank.hpp>
#include <gamefeel/ricochet/combine.hpp>
#include <gamefeel/ricochet/movers.hpp>
#include <gamefeel/ricochet/tiles.hpp>
#include <gamefeel/ricochet/together.hpp>
#include <gamefeel/ricochet/zones.hpp>

using namespace gamefeel::ricochet;
using Walls = std::vector<Wall>;

void draw(Figure& figure, const Walls& walls) {
    for (const Wall& wall : walls) {
        figure.wall({wall.a, wall.b}, wall.radius);
    }
}

// A curved path has 240 points a second. This keeps its hits, and points `spacing` apart.
Points thinned(const Path& path, float spacing) {
    Points points;
    for (const vec2& point : path.points) {
        const auto is_here = [&](const Hit& hit) { return hit.position == point; };
        if (points.empty() || glm::distance(point, points.back()) > spacing || &point == &path.points.back() ||
            std::any_of(path.hits.begin(), path.hits.end(), is_here)) {
            points.push_back(point);
        }
    }
    return points;
}

Params ball_of(float radius, float restitution = 1, float gravity = 0) {
    Params params;
    params.radius = radius;
    params.restitution = restitution;
    params.gravity = {0, -gravity};
    return params;
}

void hit() {
    Figure figure{"ricochet_hit", 250};
    figure.view({300, 195}, 36);
    const Walls walls{{{-6, 0}, {6, 0}, 0.6F}};
    const Ray ray{{-5, 4.7F}, {5, -3.2F}, 11.5F};
    const Path path = predict(ray, ball_of(0.9F), walls);
    const Path dull = predict(ray, ball_of(0.9F, 0.4F), walls);
    const Hit& first = path.hits[0];
    draw(figure, walls);
    figure.line({walls[0].a, walls[0].b}, grey, thin);
    figure.dot(walls[0].a, grey);
    figure.dot(walls[0].b, grey);
    figure.label(walls[0].a, {-10, 0}, "a", white);
    figure.label(walls[0].b, {11, 0}, "b", white);
    figure.measure({-4.5F, 0}, {-4.5F, -0.6F});
    figure.label({-4.5F, -0.6F}, {0, -12}, "Wall::radius", amber);
    figure.arrow({first.position, dull.points.back()}, teal, dashed);
    figure.arrow(path.points, teal);
    figure.circle(first.position, 0.9F, grey);
    figure.measure(first.position, first.position - vec2{0.9F, 0});
    figure.label(first.position - vec2{0.9F, 0}, {-8, 0}, "Params::radius", amber, ends);
    figure.arrow({first.point, first.point + first.normal * 3.0F}, pink);
    figure.dot(first.point, pink);
    figure.dot(first.position, teal);
    figure.label(first.point + first.normal * 3.0F, {0, 12}, "normal", pink);
    figure.label(first.point, {10, -11}, "point", pink, starts);
    figure.label(first.position, {38, -10}, "position", teal, starts);
    figure.label(path.points.back(), {8, 0}, "restitution 1", teal, starts);
    figure.label(dull.points.back(), {8, 0}, "restitution 0.4", teal, starts);
}

void contact() {
    Figure figure{"ricochet_contact", 180};
    const auto panel = [&](float x, const char* name, const Walls& walls, const Ball& ball, double seconds) {
        figure.title(x, name);
        figure.view({x, 160}, 26);
        draw(figure, walls);
        const Path path = predict(ball, ball_of(0.7F, 0, 10), walls, seconds);
        figure.line(thinned(path, 0.3F), teal, dashed);
        figure.circle(path.points.back(), 0.7F, teal);
        for (const Wall& wall : walls) {
            const vec2 along = glm::normalize(wall.b - wall.a);
            const vec2 foot = wall.a + along * glm::dot(path.points.back() - wall.a, along);
            if (glm::distance(foot, path.points.back()) < 0.71F) {
                figure.dot(foot, pink);
            }
        }
    };
    panel(110, "It flies", polyline({{-3, 0}, {3, 0}}), Ball{{-2.8F, 2}, {5, 6}}, 0.95);
    panel(320, "One wall carries it", polyline({{-3, 2.5F}, {3, 0}}), Ball{{-2.4F, 3.02F}}, 1.5);
    panel(530, "Two hold it", polyline({{-3, 2.5F}, {0.5F, 0}, {3, 3}}), Ball{{-2.2F, 2.8F}}, 8.0);
}

void one_way() {
    Figure figure{"walls_one_way", 210};
    figure.view({320, 130}, 34);
    Walls walls{{{-3, 0}, {5, 0}}};
    walls[0].one_way = true;
    figure.fill_box({-3, 0}, {5, 0.25F}, amber, 0.3F);
    draw(figure, walls);
    const Path path = predict(Ball{{-3, -1.8F}, {2.6F, 9.8F}}, ball_of(0.3F, 0.7F, 10), walls, 2.45);
    figure.arrow(thinned(path, 0.25F), teal);
    figure.circle(path.hits[0].position, 0.3F, teal);
    figure.label(walls[0].a, {-12, 0}, "a", white);
    figure.label(walls[0].b, {12, 0}, "b", white);
    figure.label({-3, -1.3F}, {-8, 0}, "It passes from below,", teal, ends);
    figure.label(path.hits[0].point, {0, -18}, "and bounces from above", teal);
    figure.label({3.8F, 0.65F}, {}, "solid side", amber, starts);
}

void mover() {
    Figure figure{"walls_mover", 250};
    figure.view({210, 125}, 52);
    std::vector<Mover> flipper(1);
    flipper[0].wall = {{0, 0}, polar(-0.5F, 3), 0.2F};
    flipper[0] = swing_to(flipper[0], 0.5F, 3);
    const Wall after = step(flipper[0], 1.0).wall;
    figure.wall({after.a, after.b}, after.radius, "#2a324b");
    draw(figure, {flipper[0].wall});
    figure.line({{0, 0}, {3.9F, 0}}, grey, dashed);
    figure.line({{0, 0}, polar(0.5F, 3.9F)}, grey, dashed);
    figure.angle({}, 3.4F, -0.5F, 0.5F, pink);
    figure.angle({}, 3.8F, 0, 0.5F);
    figure.dot({}, grey);
    figure.label({}, {-18, 0}, "pivot, and wall.a", grey, ends);
    figure.dot(flipper[0].wall.b, grey);
    figure.label(flipper[0].wall.b, {-10, -24}, "wall.b, at the start of the step", grey, ends);
    figure.label(polar(-0.2F, 3.4F), {8, 0}, "spin", pink, starts);
    figure.label(polar(0.25F, 3.8F), {8, 0}, "swing_to's angle", amber, starts);
    figure.label({3.9F, 0}, {8, 0}, "+x", grey, starts);
}

void zone() {
    Figure figure{"walls_zone", 220};
    figure.view({30, 190}, 32);
    std::vector<Zone> zones{{{7, 1.5F}, {11, 3.5F}, 1}};
    zones[0].extra_gravity = {0, 2.2F};
    const Zone& wind = zones[0];
    Points outline;
    const Points corners{wind.high, {wind.low.x, wind.high.y}, wind.low, {wind.high.x, wind.low.y}};
    for (int corner = 0; corner < 4; ++corner) {
        const auto round = [&](float turn) { return corners[corner] + polar(turn * pi / 2, wind.radius); };
        const Points part = curve(corner, corner + 1.0F, 6, round);
        outline.insert(outline.end(), part.begin(), part.end());
    }
    figure.fill(outline, amber);
    figure.box(wind.low, wind.high, grey, dashed);
    figure.dot(wind.low, grey);
    figure.dot(wind.high, grey);
    figure.label(wind.low, {-6, 10}, "low", grey, ends);
    figure.label(wind.high, {0, 14}, "high", grey);
    figure.measure({8, 3.5F}, {8, 4.5F});
    figure.label({8, 4}, {8, 0}, "radius", amber, starts);
    figure.arrow({{7.4F, 2}, {7.4F, 3.1F}}, pink);
    figure.label({7.4F, 2.6F}, {8, 0}, "extra_gravity", pink, starts);
    const Ball ball{{1, 0.9F}, {6, 0}};
    figure.circle(ball.position, 0.3F, teal);
    figure.arrow(thinned(predict(ball, ball_of(0.3F), zones, 2.7), 0.4F), teal);
}

void tiles() {
    Figure figure{"tiles_sides", 250};
    figure.view({140, 215}, 46);
    const char* rows[] = {"########", "##....~#", "#.......", "#..#...."};
    const auto layers_at = [&](glm::ivec2 tile) {
        const char mark = tile.x < 0 || tile.x > 7 || tile.y < 0 || tile.y > 3 ? '.' : rows[tile.y][tile.x];
        return mark == '#' ? 1 : (mark == '~' ? 2 : 0);
    };
    for (int y = 0; y < 4; ++y) {
        for (int x = 0; x < 8; ++x) {
            if (const int layers = layers_at({x, y}); layers != 0) {
                figure.fill_box(vec2(x, y) + 0.02F, vec2(x, y) + 0.98F, layers == 1 ? slate : pink,
                                layers == 1 ? 1 : 0.3F);
            }
        }
    }
    for (int y = 0; y <= 4; ++y) {
        for (int x = 0; x <= 8; ++x) {
            if (layers_at({x, y}) != layers_at({x - 1, y})) {
                figure.line({vec2(x, y), vec2(x, y + 1)}, amber);
            }
            if (layers_at({x, y}) != layers_at({x, y - 1})) {
                figure.line({vec2(x, y), vec2(x + 1, y)}, amber);
            }
        }
    }
    figure.arrow(predict(Ray{{1.4F, 3.3F}, {1.3F, -1.15F}, 8}, Params{}, tile_map({8, 4}, 1.0F, layers_at)).points,
                 teal);
    figure.dot({}, white);
    figure.label({}, {-10, 0}, "origin", white, ends);
    figure.label({0.5F, 0.5F}, {}, "0, 0", white);
    figure.label({1.5F, 0.5F}, {}, "1, 0", white);
    figure.label({0.5F, 1.5F}, {}, "0, 1", white);
    figure.label({0, 3}, {-10, 0}, "walls", amber, ends);
    figure.label({6.5F, 2}, {24, 13}, "other layers", pink);
    figure.measure({4, -0.2F}, {5, -0.2F}, grey);
    figure.label({5, -0.3F}, {8, 0}, "tile_size", grey, starts);
}

void bank() {
    Figure figure{"bank_shots", 250};
    figure.view({136, 228}, 23);
    const Walls walls = join(box({0, 0}, {16, 9}), circle({8, 4}, 1));
    draw(figure, walls);
    const vec2 origin{3, 4};
    const vec2 goal{13, 4};
    figure.line({origin, {6.75F, 4}}, grey, dashed);
    int number = 0;
    for (const Ray& shot : bank_shots(origin, goal, ball_of(0.25F), walls, 1)) {
        const char* colour = number == 0 ? teal : amber;
        const Path path = predict(shot, ball_of(0.25F), walls);
        figure.line(path.points, colour);
        figure.circle(path.hits[0].position, 0.25F, colour);
        figure.label(path.hits[0].position, {0, number == 0 ? 32 : -32}, "shot " + std::to_string(number), colour);
        ++number;
    }
    figure.dot(origin, grey, 5.75F);
    figure.dot(goal, grey, 5.75F);
    figure.label(origin, {-10, 0}, "origin", grey, ends);
    figure.label(goal, {10, 0}, "goal", grey, starts);
}

void forecast() {
    Figure figure{"together_forecast", 250};
    figure.view({50, 140}, 40);
    const float radius = 0.6F;
    Params params = ball_of(radius);
    params.friction = 2;
    const std::vector<Ball> balls{{{0.5F, 0}, {7.2F, 0}}, {{7.5F, 0.6F}}};
    const Forecast ahead = predict_together(balls.data(), balls.size(), 0, params, Walls{}, 1.95);
    const vec2 contact = ahead.approach.points.back();
    figure.circle(balls[0].position, radius, teal);
    figure.circle(contact, radius, teal, dashed);
    figure.circle(balls[1].position, radius, amber);
    figure.line(thinned(ahead.approach, 99), teal);
    figure.arrow(thinned(ahead.own_way, 99), teal);
    figure.arrow(thinned(ahead.other_way, 99), amber);
    figure.dot(ahead.meeting->point, pink);
    figure.line({ahead.meeting->point, ahead.meeting->point + vec2{-0.8F, 1.2F}}, pink, thin);
    figure.label(ahead.meeting->point + vec2{-0.8F, 1.2F}, {0, 10}, "meeting", pink);
    figure.label({3.3F, 0}, {0, 13}, "approach", teal);
    figure.label(ahead.own_way.points.back(), {10, -4}, "own_way", teal, starts);
    figure.label(ahead.other_way.points.back(), {10, 0}, "other_way", amber, starts);
}

void cast() {
    Figure figure{"engines_cast", 210};
    figure.view({70, 140}, 40);
    const Walls walls{{{6.2F, -1.4F}, {10, 2.8F}}};
    const Ray ray{{0, 0}, {1, 0}, 12};
    const Hit first = predict(ray, ball_of(0.7F), walls).hits[0];
    draw(figure, walls);
    figure.line({first.position, {12, 0}}, grey, dashed);
    figure.line({{12, 0.15F}, {12, -0.15F}}, grey);
    figure.line({ray.origin, first.position}, grey, thin);
    figure.arrow({ray.origin, {2.5F, 0}}, grey);
    figure.circle(ray.origin, 0.7F, grey);
    figure.circle(first.position, 0.7F, teal);
    figure.dot(ray.origin, grey);
    figure.arrow({first.point, first.point + first.normal * 2.4F}, teal);
    figure.measure({0, -1}, {first.distance, -1}, teal);
    figure.label({0, 0.7F}, {0, 12}, "origin", grey);
    figure.label({1.7F, 0}, {0, 14}, "direction", grey);
    figure.label({12, 0}, {0, 18}, "length", grey);
    figure.label({first.distance / 2, -1}, {0, -13}, "distance", teal);
    figure.label(first.point + first.normal * 2.4F, {0, 12}, "normal", teal);
}

int main() {
    hit();
    contact();
    one_way();
    mover();
    zone();
    tiles();
    bank();
    forecast();
    cast();
}
