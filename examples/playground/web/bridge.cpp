// The Player, as functions that WebAssembly can export. player.js is the other side. It needs nothing of Emscripten's,
// so the native build compiles and lints it too.
//
// Text comes in through `text_for_player`. It goes out as a table, with ASCII's record and unit separators after its
// rows and cells, and lasts until the next call.
#include "../frame/player.hpp"
#include "../frame/values.hpp"

#include <array>

#define EXPORTED extern "C" [[gnu::used]]

namespace playground {
namespace {

Player& player() {
    static Player instance;
    return instance;
}

const Setting& setting_at(std::size_t index) { return *player().every_setting().at(index); }

std::string text_in;
std::string text_out;

void add_row(const std::vector<std::string_view>& cells) {
    for (const std::string_view cell : cells) {
        text_out.append(cell).push_back('\x1F');
    }
    text_out.push_back('\x1E');
}

const char* one_cell(std::string_view cell) {
    text_out.clear();
    add_row({cell});
    return text_out.c_str();
}

const char* control_of(Setting::Type type) {
    return std::array{"number", "number", "number", "toggle", "choice", "layers"}.at(static_cast<std::size_t>(type));
}

struct DrawingAddresses {
    const Shape* shapes = nullptr;
    std::size_t shape_count = 0;
    const glm::vec2* points = nullptr;
    const char* letters = nullptr;
    const Colour* pixels = nullptr;
    glm::ivec2 picture_size{0};
};

}  // namespace

EXPORTED char* text_for_player(std::size_t size) {
    text_in.assign(size, '\0');
    return text_in.data();
}

EXPORTED const char* list_scenes() {
    text_out.clear();
    for (const Section& section : all_scenes()) {
        for (const SceneInfo& scene : section.scenes) {
            add_row({section.title, scene.id, scene.title});
        }
    }
    return text_out.c_str();
}

EXPORTED const char* describe_scene() {
    const SceneInfo& info = player().info();
    text_out.clear();
    add_row({"scene", info.id, info.title, info.summary, info.help, info.source});
    for (const Action& action : info.actions) {
        add_row({"action", action.label, {&action.key, 1}, action.is_switch ? "switch" : ""});
    }
    for (const Preset& preset : player().settings().presets) {
        add_row({"preset", preset.name});
    }
    for (const Group& group : player().settings().groups) {
        add_row({"group", group.title, group.variable != nullptr ? group.variable : ""});
        for (const Setting& setting : group.settings) {
            add_row({"setting", control_of(setting.type), setting.key, setting.name, setting.unit, setting.advice,
                     std::to_string(last_stop(setting)), text_of(setting, setting.range.low),
                     text_of(setting, setting.range.high)});
            for (const char* option : setting.options) {
                add_row({"option", option});
            }
        }
    }
    return text_out.c_str();
}

EXPORTED const char* list_values() {
    text_out.clear();
    for (const Setting* setting : player().every_setting()) {
        const double value = setting->get();
        add_row({text_of(*setting, value), std::to_string(value), std::to_string(nearest_stop(*setting, value))});
    }
    return text_out.c_str();
}

EXPORTED const char* list_readouts() {
    text_out.clear();
    for (const Readout& readout : player().readouts()) {
        add_row({readout.name, std::to_string(readout.value), readout.text, readout.is_ghost ? "ghost" : ""});
    }
    return text_out.c_str();
}

EXPORTED const char* complaint() { return one_cell(player().complaint() != nullptr ? player().complaint() : ""); }
EXPORTED const char* code() { return one_cell(player().code()); }
EXPORTED const char* current_link() { return one_cell(player().link()); }
EXPORTED const char* open_link() { return one_cell(player().open_link(text_in)); }

EXPORTED void open_scene() {
    if (const SceneInfo* scene = player().find_scene(text_in)) {
        player().open(*scene);
    }
}
EXPORTED void restart() { player().restart(); }
EXPORTED void reset() { player().reset(); }
EXPORTED void apply_preset(std::size_t preset) { player().apply_preset(preset); }
EXPORTED bool is_at_preset(std::size_t preset) { return player().is_at_preset(preset); }
EXPORTED bool is_on(std::size_t action) { return player().is_on(action); }

EXPORTED void set_value(std::size_t index, double value) { player().set(setting_at(index), value); }
EXPORTED void set_stop(std::size_t index, int stop) { set_value(index, value_at_stop(setting_at(index), stop)); }
EXPORTED bool set_text(std::size_t index) {
    const std::optional<double> value = value_of(setting_at(index), text_in);
    if (value) {
        set_value(index, *value);
    }
    return value.has_value();
}

EXPORTED void press(int id, float x, float y, bool pans) { player().controls.press(id, {x, y}, pans); }
EXPORTED void move(int id, float x, float y) { player().controls.move(id, {x, y}); }
EXPORTED void lift(int id, bool is_cancelled) { player().controls.lift(id, is_cancelled); }
EXPORTED void leave() { player().controls.leave(); }
EXPORTED void turn_wheel(float notches) { player().controls.turn_wheel(notches); }
EXPORTED void set_key(char key, bool is_down) { player().set_key(key, is_down); }
EXPORTED void let_go() { player().controls.let_go(); }

EXPORTED float resize(float width, float height) { return player().resize({width, height}); }
EXPORTED bool advance(double seconds) { return player().advance(seconds); }

EXPORTED const void* draw() {
    static DrawingAddresses addresses;
    const Drawing& drawing = player().draw();
    addresses = {drawing.shapes.data(), drawing.shapes.size(), drawing.points.data(), drawing.letters.data()};
    if (drawing.backdrop != nullptr) {
        addresses.pixels = drawing.backdrop->pixels.data();
        addresses.picture_size = drawing.backdrop->size;
    }
    return &addresses;
}

}  // namespace playground
