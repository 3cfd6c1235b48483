#include "player.hpp"

#include "values.hpp"

#include <algorithm>
#include <array>

namespace playground {
namespace {

constexpr std::array frame_rates{0.0, 10.0, 15.0, 30.0, 60.0, 144.0, 240.0};
constexpr double hitch_time = 0.2;
constexpr double hitch_interval = 1.0;
constexpr double longest_catch_up = 0.1;  // Seconds. A slower machine plays in slow motion, and does not fall behind.
constexpr double early_share = 0.25;      // A frame may come this early, lest 60 on a 60 Hz screen stutter.
constexpr double first_dt = 1e-3;         // A scene lays itself out in `update`, so it needs one even while paused.
constexpr double report_duration = 2.0;   // Seconds: time to read it.
constexpr double least_ending = 2.0;      // Seconds to read the score in, for a player who is still tapping.
constexpr double demo_ending = 2.5;

// The front of `text` up to the separator, which it takes off.
std::string_view cut(std::string_view& text, char separator) {
    const std::string_view front = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(front.size() + 1, text.size()));
    return front;
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 48;
    std::string words{text.substr(0, longest)};
    std::replace_if(
        words.begin(), words.end(), [](char letter) { return letter < ' ' || letter > '~'; }, '?');
    return '"' + words + (text.size() > longest ? "...\"" : "\"");
}

void draw_demo_sign(const Canvas& stage, bool is_game) {
    stage.line({34, 32}, {is_game ? 244 : 96, 32}, colour::faded(colour::ink, 0.8F), 36.0F);
    stage.disc({34, 32}, 5.0F, colour::coral);
    stage.text({46, 32}, is_game ? "demo: press to play" : "demo", colour::mist);
}

void draw_ending(const Canvas& stage, const Ending& ending, bool invites) {
    const glm::vec2 middle = 0.5F * stage.stage;
    stage.box({0.0F, middle.y - 90.0F}, {stage.stage.x, middle.y + 90.0F}, colour::faded(colour::ink, 0.9F));
    stage.text(middle - glm::vec2{0.0F, 44.0F}, ending.headline, colour::gold, Align::centre, 44.0F);
    stage.text(middle + glm::vec2{0.0F, 10.0F}, ending.score, colour::white, Align::centre, 28.0F);
    if (invites) {
        stage.text(middle + glm::vec2{0.0F, 56.0F}, "Press to play again", colour::mist, Align::centre);
    }
}

}  // namespace

Player::Player(const std::vector<Section>& sections) : sections_(sections) { open(sections.front().scenes.front()); }

const SceneInfo* Player::find_scene(std::string_view id) const {
    for (const Section& section : sections_) {
        for (const SceneInfo& scene : section.scenes) {
            if (id == scene.id) {
                return &scene;
            }
        }
    }
    return nullptr;
}

void Player::list_frame_settings() {
    settings_.group("Playback");
    settings_.choice("fps", rate_, nullptr, {"screen", "10", "15", "30", "60", "144", "240"},
                     "How often the scene is stepped. The library's result should not depend on it.");
    settings_.toggle("hitches", hitches_, "Once a second, a frame takes 0.2 s longer.");
    settings_.toggle("demo", demo_.is_enabled,
                     info_->handover == Handover::new_game
                         ? "It plays a game of its own until you begin yours. Switch it off and on to watch again."
                         : "The scene plays by itself while you leave it alone.");
    std::vector<Setting>& own = settings_.groups.back().settings;
    own[0].initial = own[1].initial = 0.0;
    own[2].initial = 1.0;
    if (*info_->ghost != '\0') {
        settings_.toggle("ghost", ghost_, info_->ghost);
        own.back().initial = 1.0;
    }
}

void Player::build_scene() {
    settings_ = {};
    drawing_ = {};
    played_stage_.reset();
    since_ending_ = 0.0;
    scene_ = info_->make();
    list_frame_settings();
    settings_.preset("Default", [] {});
    scene_->list_settings(settings_);
    every_setting_.clear();
    for (const Group& group : settings_.groups) {
        for (const Setting& setting : group.settings) {
            every_setting_.push_back(&setting);
        }
    }

    const Values defaults = values();
    preset_values_.clear();
    for (const Preset& preset : settings_.presets) {
        preset.apply();
        preset_values_.push_back(values());
        for (std::size_t index = 0; index < defaults.size(); ++index) {
            every_setting_[index]->set(defaults[index]);
        }
    }
}

void Player::renew_scene() {
    const Values kept = values();
    build_scene();
    set_values(kept, first_of_scene());
}

void Player::reset_clock() {
    controls = {};
    demo_.begin();
    time_owed_ = since_hitch_ = time_ = 0.0;
    frames_ = 0;
    report_ = nullptr;
}

void Player::open(const SceneInfo& info) {
    if (info_ != nullptr) {
        tunings_[info_] = values();
    }
    info_ = &info;
    build_scene();
    if (const auto tuning = tunings_.find(info_); tuning != tunings_.end()) {
        set_values(tuning->second, first_of_scene());
    }
    reset_clock();
}

void Player::restart() {
    renew_scene();
    reset_clock();
    if (info_->handover == Handover::new_game) {
        demo_.give_way();
    }
}

void Player::reset() {
    const bool is_players_game = info_->handover == Handover::new_game && !demo_.plays();
    open_with_defaults();
    if (is_players_game) {
        demo_.give_way();
    }
}

void Player::open_with_defaults() {
    rate_ = Rate::screen;
    hitches_ = false;
    ghost_ = demo_.is_enabled = true;
    build_scene();
    reset_clock();
}

Player::Values Player::values() const {
    Values values(every_setting_.size());
    std::transform(every_setting_.begin(), every_setting_.end(), values.begin(),
                   [](const Setting* setting) { return setting->get(); });
    return values;
}

void Player::set_values(const Values& values, std::size_t first) {
    for (std::size_t index = first; index < values.size(); ++index) {
        every_setting_[index]->set(values[index]);
    }
    scene_->settings_changed();
}

void Player::set(const Setting& setting, double value) {
    const bool had_demo = demo_.is_enabled;
    setting.set(value);
    if (demo_.is_enabled && !had_demo) {
        demo_.begin();
    }
    if (setting.key != "ghost") {  // A look at the ghost must not disturb the shot that it is compared with.
        scene_->settings_changed();
    }
    report_ = nullptr;
}

void Player::apply_preset(std::size_t preset) {
    set_values(preset_values_.at(preset), first_of_scene());
    report_ = nullptr;
}

bool Player::is_at_preset(std::size_t preset) const {
    const Values now = values();
    const auto first = static_cast<std::ptrdiff_t>(first_of_scene());
    return std::equal(now.begin() + first, now.end(), preset_values_.at(preset).begin() + first);
}

std::string Player::link() const {
    std::string link = info_->id;
    for (const Setting* setting : every_setting_) {
        if (setting->get() != setting->initial) {
            link.append("&").append(setting->key).append("=").append(text_of(*setting, setting->get()));
        }
    }
    return link;
}

// All or nothing.
std::string Player::read_values(std::string_view pairs) {
    Values wanted = values();
    while (!pairs.empty()) {
        const std::string_view pair = cut(pairs, '&');
        std::string_view text = pair;
        const std::string_view key = cut(text, '=');
        const auto found = std::find_if(every_setting_.begin(), every_setting_.end(),
                                        [&](const Setting* setting) { return setting->key == key; });
        if (found == every_setting_.end()) {
            return "names no setting of this scene: " + excerpt(key);
        }
        const std::optional<double> value = value_of(**found, text);
        if (!value) {
            return "has a value that its setting cannot take: " + excerpt(pair);
        }
        wanted[static_cast<std::size_t>(found - every_setting_.begin())] = *value;
    }
    set_values(wanted, 0);
    return "";
}

std::string Player::open_link(std::string_view link) {
    std::string_view pairs = link;
    const std::string_view id = cut(pairs, '&');
    const SceneInfo* scene = find_scene(id);
    tunings_[info_] = values();
    info_ = scene != nullptr ? scene : &sections_.front().scenes.front();
    open_with_defaults();
    std::string fault;
    if (link.size() > max_link_size) {
        fault = "is too long";
    } else if (!link.empty()) {
        fault = scene != nullptr ? read_values(pairs) : "names no scene: " + excerpt(id);
    }
    return fault.empty() ? fault : "This link " + fault + ". You have the default settings.";
}

void Player::set_key(char key, bool is_down) {
    if (is_down && key == 'R') {
        restart();
    } else if (is_down && key == 'G' && *info_->ghost != '\0') {
        ghost_ = !ghost_;
    } else {
        controls.set_key(key, is_down);
    }
}

float Player::resize(glm::vec2 pixels) {
    pixels = glm::max(pixels, 1.0F);
    const float scale = std::min(pixels.x, pixels.y) / stage_side;
    stage_ = pixels / scale;
    return scale;
}

// The demo and the player never share a game.
bool Player::changes_hands() const {
    return info_->handover == Handover::new_game && played_stage_ && demo_.plays() != was_demo_;
}

bool Player::leaves_ending(const Input& input) const {
    const auto is_pressed = [](const Button& button) { return button.pressed; };
    const bool presses = input.pointer.pressed || std::any_of(input.actions.begin(), input.actions.end(), is_pressed);
    return input.demo ? since_ending_ > demo_ending : presses && since_ending_ > least_ending;
}

void Player::play_frame(double dt, int frames_left) {
    std::vector<char> keys(info_->actions.size());
    std::transform(info_->actions.begin(), info_->actions.end(), keys.begin(),
                   [](const Action& action) { return action.key; });
    Input input = controls.take(stage_, keys, frames_left, dt);
    demo_.watch(input, info_->handover, dt);
    input.demo = demo_.plays();
    if (changes_hands()) {
        renew_scene();
    } else if (leaves_ending(input)) {
        renew_scene();
        controls = {};  // The press is no move in the new game.
        input = controls.take(stage_, keys, 1, dt);
        input.demo = demo_.plays();
    }
    latest_report = nullptr;
    scene_->shows_ghost = ghost_;
    scene_->update(input, dt);
    played_stage_ = stage_;
    was_demo_ = input.demo;
    since_ending_ = scene_->ending() ? since_ending_ + dt : 0.0;
    latest_dt_ = dt;
    time_ += dt;
    ++frames_;
    if (latest_report != nullptr || time_ > report_time_ + report_duration) {
        report_ = latest_report;
        report_time_ = time_;
    }
}

bool Player::advance(double seconds) {
    const int frames_before = frames_;
    controls.time_drag(std::max(seconds, 0.0));
    time_owed_ += std::clamp(seconds, 0.0, longest_catch_up);
    const double rate = frame_rates.at(static_cast<std::size_t>(rate_));
    while (time_owed_ > 0.0) {
        const double delay = hitches_ && since_hitch_ >= hitch_interval - hitch_time ? hitch_time : 0.0;
        const double period = rate > 0.0 ? 1.0 / rate : std::min(time_owed_ - delay, longest_catch_up);
        const double due = period > 0.0 ? (time_owed_ - delay) / period + early_share : 0.0;
        if (due < 1.0) {
            break;
        }
        play_frame(period + delay, static_cast<int>(due));
        time_owed_ = rate > 0.0 ? time_owed_ - period - delay : 0.0;
        since_hitch_ = delay > 0.0 ? 0.0 : since_hitch_ + period;
    }
    return frames_ != frames_before;
}

const Drawing& Player::draw() {
    if (played_stage_ != stage_ || changes_hands()) {
        play_frame(first_dt, 1);
    }
    drawing_.shapes.clear();
    drawing_.points.clear();
    drawing_.letters.clear();
    drawing_.backdrop = nullptr;
    const Canvas stage{drawing_, stage_};
    scene_->shows_ghost = ghost_;
    scene_->draw(stage);
    if (const std::optional<Ending> ending = scene_->ending()) {
        draw_ending(stage, *ending, !demo_.plays() && since_ending_ > least_ending);
    }
    if (demo_.plays()) {
        draw_demo_sign(stage, info_->handover == Handover::new_game);
    }
    return drawing_;
}

std::string Player::code() const { return code_of(info_->id, settings_); }

std::vector<Readout> Player::readouts() const {
    Status status;
    scene_->describe(status);
    for (Readout& readout : status.readouts) {
        readout.text = readout.is_ghost && !ghost_ ? "" : readout.text;
    }
    status.note("demo", demo_.plays() ? 1.0 : 0.0);
    status.note("ended", scene_->ending() ? 1.0 : 0.0);
    status.note("frames", frames_);
    status.note("seconds", time_);
    status.note("dt", latest_dt_);
    return status.readouts;
}

const char* Player::complaint() const {
    for (const Group& group : settings_.groups) {
        if (const char* why = group.why_invalid ? group.why_invalid() : nullptr) {
            return why;
        }
    }
    return report_;
}

}  // namespace playground
