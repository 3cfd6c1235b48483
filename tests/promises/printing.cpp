// Gives bad input in every frame and on several threads, with no GAMEFEEL_ON_BAD_INPUT. The test reads what is printed.
#undef NDEBUG
#ifdef AS_RELEASE
#define NDEBUG
#endif

#include <gamefeel/orbit.hpp>
#include <gamefeel/ricochet.hpp>

#include <array>
#include <cstdio>
#include <thread>

namespace gf = gamefeel;

namespace {

void play_with_dead_camera() {
    gf::orbit::Camera camera;
    camera.fov_y = 60.0F;
    for (int frame = 0; frame < 10000; ++frame) {
        camera = gf::orbit::pan(camera, gf::orbit::Params{}, gf::orbit::Viewport{}, {1.0F, 0.0F});
    }
}

}  // namespace

int main() {
    std::fclose(stdout);  // So all that the test reads came through stderr.

#if defined(__GLIBCXX__) && !defined(_GLIBCXX_HAS_GTHREADS)  // MinGW can come without std::thread.
    play_with_dead_camera();
#else
    std::array<std::thread, 4> threads;
    for (std::thread& thread : threads) {
        thread = std::thread{play_with_dead_camera};
    }
    for (std::thread& thread : threads) {
        thread.join();
    }
#endif

    gf::ricochet::Params too_lively;
    too_lively.restitution = 1.1F;
    const std::array<gf::ricochet::Wall, 1> walls{};
    gf::ricochet::Ball ball;
    gf::orbit::Params no_dolly;
    no_dolly.dolly_factor = 0.0F;
    gf::orbit::Camera camera;
    for (int frame = 0; frame < 1000; ++frame) {
        camera = gf::orbit::dolly(camera, no_dolly, 1.0F);
        ball = gf::ricochet::step(ball, too_lively, walls, 1.0 / 60.0);
    }
    std::fputs("The game went on\n", stderr);
}
