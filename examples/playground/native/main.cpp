// The playground in a window of its own.
//
//     playground [--status FILE] [LINK]
//
// LINK is an address of the page, or its part after the #. FILE gets the readouts in every frame, for the tests.
#include "paint.hpp"
#include "panels.hpp"

#include <SDL.h>
#include <SDL_opengl.h>
#include <imgui_impl_opengl3.h>
#include <imgui_impl_sdl.h>

#include <chrono>
#include <cstdio>
#include <fstream>
#include <thread>

namespace playground {
namespace {

constexpr int mouse_id = -1;

// A letter goes by its label, or by its place on a keyboard of another alphabet. 0 if it is none of ours.
char key_of(const SDL_Keysym& key) {
    for (const auto& [place, name] : {std::pair{SDL_SCANCODE_LEFT, '<'},
                                      {SDL_SCANCODE_RIGHT, '>'},
                                      {SDL_SCANCODE_UP, '^'},
                                      {SDL_SCANCODE_DOWN, 'v'},
                                      {SDL_SCANCODE_SPACE, ' '}}) {
        if (key.scancode == place) {
            return name;
        }
    }
    if (key.sym >= SDLK_a && key.sym <= SDLK_z) {
        return static_cast<char>('A' + key.sym - SDLK_a);
    }
    const bool is_letter = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
    return is_letter ? static_cast<char>('A' + key.scancode - SDL_SCANCODE_A) : '\0';
}

class Window {
public:
    explicit Window(std::string_view link) {
        panels_.announce(player_.open_link(link.substr(link.find('#') + 1)), true);  // No # is npos, and so 0.
    }

    // False once the window is closed.
    bool read_events() {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            ImGui_ImplSDL2_ProcessEvent(&event);
            if (event.type == SDL_QUIT) {
                return false;
            }
            read_keys(event);
            read_mouse(event);
            read_fingers(event);
        }
        return true;
    }

    void play(double seconds) {
        ImGui_ImplOpenGL3_NewFrame();
        ImGui_ImplSDL2_NewFrame();
        ImGui::NewFrame();
        size_ = {ImGui::GetIO().DisplaySize.x, ImGui::GetIO().DisplaySize.y};
        scale_ = player_.resize(size_ - glm::vec2{Panels::side_width, Panels::top_height + Panels::bottom_height});
        panels_.show(size_);
        player_.advance(seconds);
        paint(player_.draw(), {0.0F, Panels::top_height}, player_.stage(), scale_);
        ImGui::Render();
        ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
        ++frames_;
    }

    // All at once, so that a reader never sees half of it.
    void write_status(const std::string& name) const {
        std::ofstream file{name + ".new"};
        file << "frame=" << frames_ << "\nscene=" << player_.info().id << "\nlink=" << player_.link()
             << "\nmessage=" << (panels_.message() != nullptr ? panels_.message() : "none")
             << "\nstage width=" << player_.stage().x << "\nstage height=" << player_.stage().y << '\n';
        for (const Readout& readout : player_.readouts()) {
            file << readout.name << '=' << readout.value << '\n';
        }
        for (const Setting* setting : player_.every_setting()) {
            file << "setting " << setting->key << '=' << setting->get() << '\n';
        }
        for (const auto& [widget, place] : panels_.places) {
            file << "left of " << widget << '=' << place.x << "\ntop of " << widget << '=' << place.y << '\n';
        }
        file.close();
        std::rename((name + ".new").c_str(), name.c_str());
    }

private:
    [[nodiscard]] glm::vec2 place_of(glm::vec2 pixel) const {
        return (pixel - glm::vec2{0.0F, Panels::top_height}) / scale_;
    }
    [[nodiscard]] bool is_on_stage(glm::vec2 place) const {
        return place == glm::clamp(place, glm::vec2{0.0F}, player_.stage()) &&
               !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    }

    void read_keys(const SDL_Event& event) {
        const bool is_down = event.type == SDL_KEYDOWN;
        if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            player_.controls.let_go();
        } else if (is_down && (event.key.keysym.sym == SDLK_PAGEUP || event.key.keysym.sym == SDLK_PAGEDOWN)) {
            panels_.open_neighbour(event.key.keysym.sym == SDLK_PAGEUP ? -1 : 1);
        } else if ((is_down || event.type == SDL_KEYUP) && event.key.repeat == 0) {
            player_.set_key(key_of(event.key.keysym), is_down);
        }
    }

    void read_mouse(const SDL_Event& event) {
        if (event.type == SDL_MOUSEMOTION && event.motion.which != SDL_TOUCH_MOUSEID) {
            cursor_ = place_of(glm::ivec2{event.motion.x, event.motion.y});
            if (is_dragging_ || is_on_stage(cursor_)) {
                player_.controls.move(mouse_id, cursor_);
            } else {
                player_.controls.leave();
            }
        } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_LEAVE) {
            player_.controls.leave();
        } else if (event.type == SDL_MOUSEBUTTONDOWN && event.button.which != SDL_TOUCH_MOUSEID) {
            cursor_ = place_of(glm::ivec2{event.button.x, event.button.y});
            is_dragging_ = is_on_stage(cursor_);
            if (is_dragging_) {
                player_.controls.press(mouse_id, cursor_,
                                       event.button.button != SDL_BUTTON_LEFT || (SDL_GetModState() & KMOD_SHIFT) != 0);
            }
        } else if (event.type == SDL_MOUSEBUTTONUP) {
            is_dragging_ = false;
            player_.controls.lift(mouse_id, false);
        } else if (event.type == SDL_MOUSEWHEEL && is_on_stage(cursor_)) {
            player_.controls.turn_wheel(event.wheel.preciseY);
        }
    }

    // Of a touch screen only: a trackpad's come as the mouse's.
    void read_fingers(const SDL_Event& event) {
        if ((event.type != SDL_FINGERDOWN && event.type != SDL_FINGERMOTION && event.type != SDL_FINGERUP) ||
            SDL_GetTouchDeviceType(event.tfinger.touchId) != SDL_TOUCH_DEVICE_DIRECT) {
            return;
        }
        const auto id = static_cast<int>(event.tfinger.fingerId & SDL_MAX_SINT32);
        const glm::vec2 place = place_of(glm::vec2{event.tfinger.x, event.tfinger.y} * size_);
        if (event.type == SDL_FINGERUP) {
            player_.controls.lift(id, false);
        } else if (is_on_stage(place) && event.type == SDL_FINGERDOWN) {
            player_.controls.press(id, place, false);
        } else if (is_on_stage(place)) {
            player_.controls.move(id, place);
        }
    }

    Player player_;
    Panels panels_{player_};
    glm::vec2 size_{0.0F};
    glm::vec2 cursor_{-1.0F};
    float scale_ = 1.0F;
    bool is_dragging_ = false;
    int frames_ = 0;
};

int give_up(const char* what) {
    std::fprintf(stderr, "The playground needs %s. %s\n", what, SDL_GetError());
    return 1;
}

void run(SDL_Window* window, const std::string& link, const std::string& status_file) {
    using Clock = std::chrono::steady_clock;
    SDL_DisplayMode screen{};
    SDL_GetWindowDisplayMode(window, &screen);
    // Where swapping does not wait for the screen, this does.
    const std::chrono::duration<double> least_frame{0.9 / (screen.refresh_rate > 0 ? screen.refresh_rate : 60)};
    Window playground{link};
    for (Clock::time_point before = Clock::now(); playground.read_events();) {
        const Clock::time_point now = Clock::now();
        if ((SDL_GetWindowFlags(window) & SDL_WINDOW_MINIMIZED) == 0) {
            playground.play(std::chrono::duration<double>(now - before).count());
            SDL_GL_SwapWindow(window);
        }
        before = now;
        if (!status_file.empty()) {
            playground.write_status(status_file);
        }
        std::this_thread::sleep_until(now + least_frame);
    }
}

}  // namespace
}  // namespace playground

int main(int argument_count, char** argument_list) {
    using playground::give_up;
    std::vector<std::string> arguments{argument_list + 1, argument_list + argument_count};
    std::string status_file;
    if (arguments.size() >= 2 && arguments[0] == "--status") {
        status_file = arguments[1];
        arguments.erase(arguments.begin(), arguments.begin() + 2);
    }
    if (arguments.size() > 1 || (!arguments.empty() && arguments[0][0] == '-')) {
        std::fputs("usage: playground [--status FILE] [LINK]\n", stderr);
        return 2;
    }
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    // With no display, SDL falls back to drivers that show nothing.
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || SDL_strcmp(SDL_GetCurrentVideoDriver(), "offscreen") == 0 ||
        SDL_strcmp(SDL_GetCurrentVideoDriver(), "dummy") == 0) {
        SDL_ClearError();  // It is about the last driver that SDL tried, which would only mislead.
        return give_up("a display, and found none");
    }
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    // The stage starts at one pixel per unit.
    SDL_Window* window = SDL_CreateWindow("gamefeel playground", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 1340,
                                          764, SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE);
    SDL_GLContext context = window != nullptr ? SDL_GL_CreateContext(window) : nullptr;
    if (context == nullptr) {
        return give_up("a window with OpenGL 3.3");
    }
    SDL_SetWindowMinimumSize(window, 700, 400);
    SDL_GL_SetSwapInterval(1);
    ImGui::CreateContext();
    ImGui_ImplSDL2_InitForOpenGL(window, context);
    ImGui_ImplOpenGL3_Init("#version 330 core");
    playground::run(window, arguments.empty() ? "" : arguments[0], status_file);
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
    SDL_Quit();
}
