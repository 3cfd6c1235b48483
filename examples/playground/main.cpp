// The playground's window, input and frame clock.
//
//     playground [--status FILE]
#include "scene.hpp"

#include <SDL_opengl.h>
#include <imgui_impl_opengl3.h>
#include <imgui_impl_sdl.h>

#include <array>
#include <chrono>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <thread>

namespace {

constexpr float panel_width = 380.0F;
constexpr float bar_height = 40.0F;

struct Tab {
    const char* name;
    const char* help;
    std::unique_ptr<Scene> scene;
};

void set_style() {
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    const char* font = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";
    if (std::filesystem::exists(font)) {
        io.Fonts->AddFontFromFileTTF(font, 15.0F);
    }
    ImGuiStyle& style = ImGui::GetStyle();
    style.FrameRounding = style.GrabRounding = 4.0F;
    style.WindowBorderSize = 0.0F;
    style.WindowPadding = {14.0F, 9.0F};
    const auto paint = [&](std::initializer_list<ImGuiCol> parts, ImU32 colour) {
        for (const ImGuiCol part : parts) {
            style.Colors[part] = ImGui::ColorConvertU32ToFloat4(colour);
        }
    };
    paint({ImGuiCol_WindowBg}, IM_COL32(13, 16, 25, 255));
    paint({ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_PopupBg}, colour::dusk);
    paint({ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered, ImGuiCol_Header,
           ImGuiCol_HeaderHovered},
          colour::slate);
    paint({ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_ButtonActive}, IM_COL32(38, 130, 120, 255));
    paint({ImGuiCol_CheckMark}, colour::mint);
    paint({ImGuiCol_TextDisabled}, colour::mist);
}

void begin_fixed(const char* name, ImVec2 place, ImVec2 size) {
    ImGui::SetNextWindowPos(place);
    ImGui::SetNextWindowSize(size);
    ImGui::Begin(name, nullptr, ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
}

class Playground {
public:
    // False once the window is closed.
    bool read_events() {
        input_.presses = {};
        input_.clicked.reset();
        input_.drag = glm::vec2{0.0F};
        input_.wheel = 0.0F;
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            ImGui_ImplSDL2_ProcessEvent(&event);
            if (event.type == SDL_QUIT) {
                return false;
            }
            read(event);
        }
        for (std::size_t index = 0; index < tabs_.size(); ++index) {
            current_ = input_.pressed(SDL_SCANCODE_1 + index) ? index : current_;
        }
        return true;
    }

    void play_frame(double dt) {
        ImGui_ImplOpenGL3_NewFrame();
        ImGui_ImplSDL2_NewFrame();
        ImGui::NewFrame();
        const ImVec2 window = ImGui::GetIO().DisplaySize;
        stage_ = gf::wave::letterbox(stage_size,
                                     glm::max(glm::vec2{window.x - panel_width, window.y - 2 * bar_height}, 1.0F));
        stage_.origin.y += bar_height;
        status = {{"frame", ++frame_},
                  {"dt", dt},
                  {"scene", current_ + 1},
                  {"stage width", stage_.size.x},
                  {"stage height", stage_.size.y}};

        latest_report = nullptr;
        Scene& scene = *tabs_.at(current_).scene;
        scene.update(input_, dt);
        const Canvas canvas{ImGui::GetBackgroundDrawList(), stage_.origin, stage_.scale};
        canvas.list->PushClipRect(canvas.pixel({0.0F, 0.0F}), canvas.pixel(stage_size));
        scene.draw(canvas);
        canvas.list->PopClipRect();
        scene.describe(status);
        show_controls(scene, window);

        ImGui::Render();
        glClearColor(13 / 255.0F, 16 / 255.0F, 25 / 255.0F, 1.0F);
        glClear(GL_COLOR_BUFFER_BIT);
        const glm::ivec4 area{glm::vec4{stage_.origin.x, window.y - stage_.origin.y - stage_.size.y, stage_.size} *
                              ImGui::GetIO().DisplayFramebufferScale.x};
        glViewport(area.x, area.y, area.z, area.w);
        scene.draw_with_opengl();
        ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    }

    [[nodiscard]] double frame_time() const {
        return 1.0 / frame_rate_ + (hitches_ && frame_ % frame_rate_ == 0 ? 0.2 : 0.0);
    }

    Status status;

private:
    void read(const SDL_Event& event) {
        const bool on_stage = glm::all(glm::lessThan(glm::abs(input_.cursor - stage_size / 2.0F), stage_size / 2.0F));
        if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
            const bool down = event.type == SDL_KEYDOWN && !ImGui::GetIO().WantTextInput;
            input_.held[event.key.keysym.scancode] = down;
            input_.presses[event.key.keysym.scancode] += down ? 1 : 0;
        } else if (event.type == SDL_MOUSEMOTION) {
            const glm::vec2 cursor =
                (glm::vec2{glm::ivec2{event.motion.x, event.motion.y}} - stage_.origin) * stage_.ratio;
            input_.drag += input_.buttons.any() ? cursor - input_.cursor : glm::vec2{0.0F};
            input_.cursor = cursor;
        } else if (event.type == SDL_MOUSEBUTTONDOWN && on_stage) {
            input_.buttons[event.button.button % 8U] = input_.clicked[event.button.button % 8U] = true;
        } else if (event.type == SDL_MOUSEBUTTONUP) {
            input_.buttons[event.button.button % 8U] = false;
        } else if (event.type == SDL_MOUSEWHEEL && on_stage) {
            input_.wheel += static_cast<float>(event.wheel.y);
        }
    }

    void show_controls(Scene& scene, ImVec2 window) {
        Panel panel{status};
        begin_fixed("settings", {window.x - panel_width, 0.0F}, {panel_width, window.y});
        ImGui::PushItemWidth(190.0F);
        const bool copy = ImGui::Button("Copy as C++");
        panel.locate("copy");
        ImGui::SameLine();
        ImGui::TextDisabled("%.0f fps", ImGui::GetIO().Framerate);
        panel.slider("frame rate", frame_rate_, 10, 240);
        panel.toggle("hitches", hitches_);
        scene.show_settings(panel);
        if (copy) {
            ImGui::SetClipboardText(panel.code().c_str());
        }
        ImGui::PopItemWidth();
        ImGui::End();

        begin_fixed("scenes", {0.0F, 0.0F}, {window.x - panel_width, bar_height});
        ImGui::AlignTextToFramePadding();
        ImGui::TextColored(ImGui::ColorConvertU32ToFloat4(colour::mint), "gamefeel");
        for (std::size_t index = 0; index < tabs_.size(); ++index) {
            ImGui::SameLine(0.0F, 12.0F);
            ImGui::PushStyleColor(ImGuiCol_Button,
                                  ImGui::GetColorU32(index == current_ ? ImGuiCol_ButtonActive : ImGuiCol_Button));
            current_ = ImGui::Button(tabs_.at(index).name, {110.0F, 0.0F}) ? index : current_;
            ImGui::PopStyleColor();
        }
        ImGui::End();

        const char* complaint = panel.why_invalid() != nullptr ? panel.why_invalid() : latest_report;
        begin_fixed("help", {0.0F, window.y - bar_height}, {window.x - panel_width, bar_height});
        ImGui::TextColored(ImGui::ColorConvertU32ToFloat4(complaint != nullptr ? colour::coral : colour::mist), "%s",
                           complaint != nullptr ? complaint : tabs_.at(current_).help);
        ImGui::End();
        status[complaint != nullptr ? complaint : "valid"] = 1.0;
    }

    std::array<Tab, 5> tabs_{{
        {"1  Shake", "WASD walks.   Space adds trauma.   Up and Down: how much.   Left and Right: rough or smooth.",
         make_shake_scene()},
        {"2  Wave", "Q/A frequency.   W/S amplitude.   E/D speed.   R resets.   A click sends a shockwave.",
         make_wave_scene()},
        {"3  Homing", "The missiles chase the cursor.   Up and Down: ten times as many, or as few.",
         make_homing_scene()},
        {"4  Orbit", "Right drag turns.   Middle drag pans.   The wheel dollies toward the cursor.   F fits.",
         make_orbit_scene()},
        {"5  Ricochet", "Drag back to aim, and let go.   R puts the ball back.", make_ricochet_scene()},
    }};
    std::size_t current_ = 0;
    Input input_;
    gf::wave::Letterbox stage_;
    int frame_ = 0;
    int frame_rate_ = 60;
    bool hitches_ = false;
};

// All at once, so that a reader never sees half of it.
void write_status(const Status& status, const std::string& name) {
    std::ofstream file{name + ".new"};
    for (const auto& [key, value] : status) {
        file << key << '=' << value << '\n';
    }
    file.close();
    std::rename((name + ".new").c_str(), name.c_str());
}

int give_up(const char* what) {
    std::fprintf(stderr, "The playground needs %s. %s\n", what, SDL_GetError());
    return 1;
}

}  // namespace

int main(int argument_count, char** arguments) {
    const bool writes_status = argument_count == 3 && std::string{arguments[1]} == "--status";
    if (argument_count != 1 && !writes_status) {
        std::fputs("usage: playground [--status FILE]\n", stderr);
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
    SDL_Window* window = SDL_CreateWindow("gamefeel playground", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 1340,
                                          720, SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE);
    SDL_GLContext context = window != nullptr ? SDL_GL_CreateContext(window) : nullptr;
    if (context == nullptr) {
        return give_up("a window with OpenGL 3.3");
    }
    SDL_SetWindowMinimumSize(window, 640, 360);
    SDL_GL_SetSwapInterval(0);  // The slider sets the frame rate.
    ImGui::CreateContext();
    set_style();
    ImGui_ImplSDL2_InitForOpenGL(window, context);
    ImGui_ImplOpenGL3_Init("#version 330 core");

    using Clock = std::chrono::steady_clock;
    Playground playground;
    for (Clock::time_point before = Clock::now(); playground.read_events();) {
        const Clock::time_point now = Clock::now();
        playground.play_frame(std::chrono::duration<double>(now - before).count());
        before = now;
        SDL_GL_SwapWindow(window);
        if (writes_status) {
            write_status(playground.status, arguments[2]);
        }
        std::this_thread::sleep_until(now + std::chrono::duration<double>(playground.frame_time()));
    }
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
    SDL_Quit();
}
