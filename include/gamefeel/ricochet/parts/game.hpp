// Step 3, ask the game: which contacts are solid, and whether one stops the ball.
#pragma once

#include "gather.hpp"

namespace gamefeel::ricochet::detail {

// True for a null pointer, and for an empty std::function. A lambda that converts to a pointer is never null.
template <class Function>
bool is_null([[maybe_unused]] const Function& function) {
    if constexpr (std::is_pointer_v<Function> ||
                  (std::is_constructible_v<bool, Function> && !std::is_convertible_v<Function, bool>)) {
        return !function;
    } else {
        return false;
    }
}

// What a callback returns, or void if it cannot be called so. A static_assert is then the only error.
template <class Function, class... Arguments>
using ResultOf =
    std::decay_t<typename std::conditional_t<std::is_invocable_v<Function, Arguments...>,
                                             std::invoke_result<Function, Arguments...>, std::decay<void>>::type>;

// Whether a result is meant as an answer: it wraps one, as a std::optional does, or it has an `action`.
template <class Result, class AnyResponse, class = Action>
inline constexpr bool resembles_answer =
    std::is_convertible_v<Action, Result> || std::is_convertible_v<AnyResponse, Result>;
template <class Result, class AnyResponse>
inline constexpr bool resembles_answer<Result, AnyResponse, decltype(Result::action)> = true;

// The user's `on_hit`, made to give a valid response. A result that is no `Action` or response counts as `bounce`.
template <class OnHit, class AnyResponse, class... Arguments>
struct Handler {
    using Result = ResultOf<OnHit&, const Arguments&...>;
    static constexpr bool can_answer = std::is_same_v<Result, AnyResponse> || std::is_same_v<Result, Action>;

    OnHit& on_hit;

    [[nodiscard]] bool answers() const { return can_answer && !is_null(on_hit); }
    AnyResponse operator()(const Arguments&... arguments) const {
        constexpr bool is_on_hit = std::is_invocable_v<OnHit&, const Arguments&...>;
        static_assert(is_on_hit,
                      "ricochet: on_hit must take a Hit, a Hit3D in 3D, or (std::size_t ball, Hit) for balls "
                      "that step together. It is the last argument: a Ray takes no time");
        static_assert(can_answer || std::is_void_v<Result> || !resembles_answer<Result, AnyResponse>,
                      "ricochet: on_hit answers with a plain Action or Response; for a Hit3D, a Response3D");
        if (is_null(on_hit)) {
            return {};
        }
        if constexpr (can_answer) {
            AnyResponse response{on_hit(arguments...)};
            const bool is_valid = response.action >= Action::bounce && response.action <= Action::stop &&
                                  (!response.velocity || is_finite(*response.velocity)) &&
                                  (!response.position || is_finite(*response.position));
            if (response.position && response.action == Action::bounce) {
                response.action = Action::pass;
            }
            return expect(is_valid,
                          "ricochet: on_hit answered with no Action, or a velocity or position that is not finite")
                       ? response
                       : AnyResponse{};
        } else {
            if constexpr (is_on_hit) {
                static_cast<void>(on_hit(arguments...));
            }
            return {};
        }
    }
};
template <class OnHit>
using HitHandler = Handler<OnHit, Response, Hit>;

// Where the hits go. Any of it may be null.
struct Game {
    Callback<Response(const Hit&)> on_hit{};
    // If it answers, `on_hit` is asked about each wall beforehand. Otherwise it hears of each hit afterwards.
    bool answers = false;
    Path* path = nullptr;
    Hit* last_hit = nullptr;
    bool has_jumped = false;  // The ball is landing from a jump, so an answer with a position counts as a bare pass.
};

template <class OnHit>
Game game_of(const HitHandler<OnHit>& handler, Path* path = nullptr) {
    return is_null(handler.on_hit) ? Game{{}, false, path} : Game{handler, handler.answers(), path};
}

// What the game has decided about one collision.
struct Verdict {
    Manifold solid;  // The contacts to leave. None if the ball passes them all.
    std::optional<glm::dvec2> velocity{};
    std::optional<glm::dvec2> position{};  // To jump to.
    bool stops = false;                    // Then `solid` is the wall that stops the ball, and no other.
    bool is_trapped = false;               // Every way out that was tried ran into one more wall.

    [[nodiscard]] bool is_final() const { return stops || position; }
};

// A ray or a ball as it meets walls.
struct Arrival {
    glm::dvec2 position;
    glm::dvec2 velocity;  // At this moment.
    glm::dvec2 heading;   // The mean velocity of the leg that has ended.
    double distance;      // This and `time` are as in `Hit`.
    double time;
};

// All that differs between a ray and a ball in this step.
struct Dynamics {
    Callback<bool(const Contact&)> is_bounce;  // False if it only brushes that wall, or rolls on it.
    Callback<std::optional<glm::dvec2>(const Verdict&)> heading_after;  // Of the next leg. None if there is no way out.
};

template <class AnyPath, class Point>
void add_jump(AnyPath& path, const Point& destination) {
    path.jumps.push_back(path.points.size());
    path.points.push_back(destination);
}

// Records a hit, and calls `on_hit`.
inline Response tell(const Game& game, Surroundings& walls, const Arrival& arrival, const Contact& contact) {
    const Hit hit{glm::vec2{arrival.position},
                  glm::vec2{contact.point},
                  glm::vec2{contact.normal},
                  contact.wall,
                  static_cast<float>(arrival.distance),
                  static_cast<float>(smaller(larger(contact.impact(arrival.velocity), 0.0), double{FLT_MAX})),
                  arrival.time,
                  glm::vec2{arrival.velocity}};
    if (game.path != nullptr) {
        game.path->hits.push_back(hit);
        game.path->points.push_back(hit.position);
    }
    Response response;
    if (game.on_hit) {
        response = game.on_hit(hit);
        // A ball that has landed in a portal, or is on its way out of a portal's tile, is not sent back.
        if (response.position && (game.has_jumped || dot(walls.world.outward(contact.wall), contact.normal) < -0.5)) {
            response = {Action::pass};
        }
        walls.drop_cache();
    }
    if (game.last_hit != nullptr && response.action != Action::pass) {
        *game.last_hit = hit;
    }
    return response;
}

// Tells the game of a bounce or a stop, unless it has been asked about that wall already.
inline void report(const Game& game, Surroundings& walls, const Arrival& arrival, const Contact& contact) {
    if (!game.answers) {
        tell(game, walls, arrival, contact);
    }
}

// Puts the contacts of one collision to the game, one by one, and adds its answers to a verdict.
struct Questioner {
    const Game& game;
    Surroundings& walls;
    const Arrival& arrival;
    const Dynamics& dynamics;
    Verdict& verdict;

    // `heading` is the velocity that runs into the contact.
    void add(const Contact& contact, const glm::dvec2& heading) const {
        const Action action = game.answers ? ask(contact) : Action::bounce;
        if (action != Action::pass) {
            verdict.stops = action == Action::stop || contact.stops;
            verdict.solid.count = verdict.stops ? 0 : verdict.solid.count;
            verdict.solid.insert(contact, heading);
        }
    }

    // Adds a wall that the ball was about to hit as well, and then those in its way out, until that is free.
    GAMEFEEL_DETAIL_RARE void add_blockers() const {
        constexpr int max_rounds = 16;  // Three are usual.
        if (const auto other = find_blocker(walls, verdict.solid, arrival.position, arrival.heading, true)) {
            add(*other, arrival.velocity);
        }
        for (int round = 0; round < max_rounds && !verdict.is_final(); ++round) {
            const std::optional<glm::dvec2> heading = dynamics.heading_after(verdict);
            const auto blocker =
                heading ? find_blocker(walls, verdict.solid, arrival.position, *heading, false) : std::nullopt;
            if (!blocker) {
                return;
            }
            add(*blocker, *heading);
        }
        verdict.is_trapped = !verdict.is_final();
    }

    // Calls `on_hit`, and remembers its answer. It is not asked again about a solid wall that the ball only leans on.
    [[nodiscard]] GAMEFEEL_DETAIL_RARE Action ask(const Contact& contact) const {
        Memory& memory = walls.memory;
        const bool is_known = contains(memory.solid, contact.wall);
        if (is_known && !contact.stops && !dynamics.is_bounce(contact)) {
            return Action::bounce;
        }
        const Response response = tell(game, walls, arrival, contact);
        if (response.velocity) {
            verdict.velocity = wide(*response.velocity);
        }
        if (response.position) {
            verdict.position = wide(*response.position);
            return response.action;
        }
        if (response.action == Action::pass) {
            const bool fits = remember(walls, arrival.position, contact.wall, memory.passing);
            return expect(fits, "ricochet: a ball can pass 16 walls at a time") ? Action::pass : Action::bounce;
        }
        if (!is_known) {
            remember(walls, arrival.position, contact.wall, memory.solid);
        }
        return response.action;
    }
};

inline Verdict ask_game(const Game& game, Surroundings& walls, const Arrival& arrival, const Manifold& struck,
                        const Neighbours& neighbours, const Dynamics& dynamics) {
    Verdict verdict;
    const Questioner questioner{game, walls, arrival, dynamics, verdict};
    for (const Contact& contact : neighbours.stop_wall) {
        questioner.add(contact, arrival.velocity);
    }
    for (const Contact& contact : struck) {
        if (!verdict.is_final() && !contains(walls.memory.passing, contact.wall)) {
            questioner.add(contact, arrival.velocity);
        }
    }
    if (neighbours.may_block && !verdict.is_final() && !verdict.solid.empty()) {
        questioner.add_blockers();
    }
    return verdict;
}

}  // namespace gamefeel::ricochet::detail
