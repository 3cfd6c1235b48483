// A tile map beside a Scene of its outline, and bank shots beside a fan of rays.
#include "bench.hpp"

#include "ricochet/bank/arena.hpp"

#include <gamefeel/ricochet/bank.hpp>
#include <gamefeel/ricochet/scene.hpp>
#include <gamefeel/ricochet/tiles.hpp>

namespace bench {
namespace {

namespace ricochet = gamefeel::ricochet;

// A closed square of tiles, of which one in ten is solid.
struct Cave {
    int side;
    std::vector<std::uint8_t> solid;

    explicit Cave(int tiles) : side(tiles) {
        support::Random random{1};
        for (int number = 0; number < side * side; ++number) {
            const bool is_rim = number % side % (side - 1) == 0 || number / side % (side - 1) == 0;
            solid.push_back(is_rim || random.integer(0, 9) == 0 ? 1 : 0);
        }
    }
    std::uint8_t operator()(glm::ivec2 tile) const {
        const int number = tile.y * side + tile.x;
        return solid[static_cast<std::size_t>(number)];
    }
    glm::vec2 open_place(support::Random& random) const {
        glm::ivec2 tile{0, 0};
        while ((*this)(tile) != 0) {
            tile = {random.integer(0, side - 1), random.integer(0, side - 1)};
        }
        return glm::vec2{tile} + 0.5F + random.in_square(0.2F);
    }
};

ricochet::TileMap<Cave> make_map(int side) { return ricochet::tile_map({side, side}, 1.0F, Cave{side}); }

ricochet::Scene outline_of(const ricochet::TileMap<Cave>& map) {
    std::vector<ricochet::Wall> walls;
    ricochet::detail::WorldOf<ricochet::TileMap<Cave>>{map, {}}.around(
        {0.0, 0.0}, map.size.x, [&](std::size_t /*index*/, const ricochet::Wall& wall) { walls.push_back(wall); });
    return ricochet::Scene{walls};
}

template <class World>
void bounce(benchmark::State& state, const Cave& cave, const World& world) {
    const ricochet::Params params = opaque(ricochet::Params{});
    support::Random random{2};
    ricochet::Path path;
    time_items(state, [&] {
        ricochet::predict_into(path, {cave.open_place(random), random.direction(), FLT_MAX, 16}, params, world);
        return path.bounces + 1;
    });
}

// A second of a ball that falls, bounces and rolls.
template <class World>
void drop(benchmark::State& state, const Cave& cave, const World& world) {
    ricochet::Params params;
    params.radius = 0.25F;
    params.gravity = {0.0F, -10.0F};
    params.restitution = 0.6F;
    params = opaque(params);
    support::Random random{2};
    time_items(state, [&] {
        ricochet::Ball ball{cave.open_place(random), random.in_square(10.0F)};
        for (int frame = 0; frame < 60; ++frame) {
            ball = ricochet::step(ball, params, world, 1.0 / 60.0);
        }
        benchmark::DoNotOptimize(ball);
        return 60;
    });
}

// The peer fires a ray every tenth of a degree, and does not even look for the goal.
template <class World>
void add_bank(const std::string& work, World (*make_world)(), glm::vec2 origin, glm::vec2 goal, int bounces) {
    ricochet::Params params;
    params.radius = 0.25F;
    add(work + "/ours", [=](benchmark::State& state) {
        const World world = make_world();
        const ricochet::BankSearch search = ricochet::search_bank_shots(origin, goal, params, world, bounces);
        state.SetLabel(std::to_string(search.shots.size()) + " shots, work " + std::to_string(search.work));
        time_items(state, [&] {
            benchmark::DoNotOptimize(ricochet::bank_shots(opaque(origin), goal, params, world, bounces));
            return 1;
        });
    });
    add(work + "/fan", [=](benchmark::State& state) {
        const World world = make_world();
        ricochet::Path path;
        time_items(state, [&] {
            for (int ray = 0; ray < 3600; ++ray) {
                const double angle = 6.283185307179586 * ray / 3600;
                ricochet::predict_into(path, {origin, {std::cos(angle), std::sin(angle)}, FLT_MAX, bounces}, params,
                                       world);
            }
            return 1;
        });
    });
    compare(work + "/ours", work + "/fan");
}

// One search in each of 100 arenas in which a wall blocks the straight shot.
void add_tank(const std::string& name, const ricochet::BankLimits& limits) {
    add(name, [=](benchmark::State& state) {
        static constexpr float tile = 32.0F;
        ricochet::Params params;
        params.radius = 4.0F;
        const auto search = [&](const support::Arena& arena, int bounces) {
            return ricochet::search_bank_shots(arena.tank * tile, arena.player * tile, params, arena.map(tile), bounces,
                                               bounces > 0 ? limits : ricochet::BankLimits{});
        };
        std::vector<support::Arena> arenas;
        for (support::Random random{1}; arenas.size() < 100;) {
            if (const support::Arena arena{random}; search(arena, 0).shots.empty()) {
                arenas.push_back(arena);
            }
        }
        time_items(state, [&] {
            for (const support::Arena& arena : arenas) {
                benchmark::DoNotOptimize(search(arena, 2));
            }
            return 100;
        });
    });
}

ricochet::Scene table(int balls) {
    std::vector<ricochet::Wall> walls = ricochet::box({0.0F, 0.0F}, {22.0F, 11.0F});
    support::Random random{3};
    for (int ball = 0; ball < balls; ++ball) {
        walls.push_back(ricochet::circle(glm::vec2{1.0F} + random.uv() * glm::vec2{20.0F, 9.0F}, 0.25F));
    }
    return ricochet::Scene{walls};
}

}  // namespace

void add_tiles() {
    using Map = ricochet::TileMap<Cave>;
    const auto add_work = [](const std::string& work, void (*on_map)(benchmark::State&, const Cave&, const Map&),
                             void (*on_scene)(benchmark::State&, const Cave&, const ricochet::Scene&)) {
        add(work + "/ours", [=](benchmark::State& state) {
            const Map map = make_map(512);
            on_map(state, map.layers_at, map);
        });
        add(work + "/Scene", [=](benchmark::State& state) {
            static const Map map = make_map(512);
            static const ricochet::Scene scene = outline_of(map);
            on_scene(state, map.layers_at, scene);
        });
        compare(work + "/ours", work + "/Scene");
    };
    add_work("tiles, bounce", bounce, bounce);
    add_work("tiles, frame", drop, drop);

    add_bank<ricochet::Scene>(
        "bank, box", [] { return table(0); }, {3.1F, 2.2F}, {17.3F, 6.4F}, 3);
    add_bank<ricochet::Scene>(
        "bank, 15 pegs", [] { return table(15); }, {3.1F, 2.2F}, {17.3F, 6.4F}, 2);
    add_bank<Map>(
        "bank, tiles", [] { return make_map(32); }, {12.4F, 14.6F}, {18.5F, 17.3F}, 2);

    ricochet::BankLimits first_good;
    first_good.goal_radius = 16.0F;
    first_good.min_aim_tolerance = 0.01F;
    first_good.stop_at_first = true;
    add_tank("bank, arena/first good", first_good);
    add_tank("bank, arena/all", {});
    compare("bank, arena/first good", "bank, arena/all");
}

}  // namespace bench
