// Prints every scene's facts, options and presets as JSON. The loader's tables, the TypeScript
// types, the option reference and the gallery's controls are all made from this.
#include <cstdio>
#include <string>

#include "scene_list.hpp"

namespace backlit {

std::string json(std::string_view text) {
  std::string quoted = "\"";
  for (const char letter : text) {
    quoted += letter == '"' || letter == '\\' ? std::string{'\\', letter} : std::string{letter};
  }
  return quoted + '"';
}

std::string json(double number) {
  return std::to_string(number);
}

template <class Value>
std::string json(std::optional<Value> value) {
  return value ? json(double(*value)) : json("auto");
}

template <class Value>
std::string field(std::string_view name, const Value& value) {
  return ',' + json(name) + ':' + json(value);
}

template <class Value>
std::string fieldsOf(const RangeSpec<Value>& spec) {
  return field("kind", std::is_integral_v<Value> ? "integer" : "number") +
         field("unit", spec.unit) + field("min", spec.min) + field("max", spec.max) +
         field("addsHues", spec.addsHues) + field("initial", spec.initial);
}

std::string fieldsOf(const FlagSpec& spec) {
  return field("kind", "flag") + field("initial", spec.initial);
}

template <class Enum>
std::string fieldsOf(const ChoiceSpec<Enum>& spec) {
  return field("kind", "choice") + field("choices", spec.choices) + field("initial", spec.initial);
}

std::string fieldsOf(const ChoiceListSpec& spec) {
  return field("kind", "list") + field("choices", spec.choices) + field("initial", "auto");
}

std::string fieldsOf(const ColorSpec& spec) {
  return field("kind", "color") + field("initial", spec.initial) + field("onLight", spec.onLight) +
         field("place", spec.role.place) + field("tone", int(spec.role.tone));
}

std::string fieldsOf(const RampSpec& spec) {
  return field("kind", "ramp") + field("stops", Ramp::kStops) + field("tone", int(spec.tone));
}

std::string fieldsOf(const TextSpec& spec) {
  return field("kind", "text") + field("pattern", spec.pattern) + field("allowed", spec.allowed) +
         field("initial", spec.initial);
}

std::string fieldsOf(const ImageSpec& /*spec*/) {
  return field("kind", "image");
}

std::string fieldsOf(const CustomSpec& spec) {
  return field("kind", "custom") + field("type", spec.type) + field("allowed", spec.allowed);
}

void addObject(std::string& list, std::string_view name, const std::string& fields) {
  list += (list.empty() ? R"({"name":)" : R"(,{"name":)") + json(name) + fields + '}';
}

}  // namespace backlit

int main() {
  using namespace backlit;
  std::string scenes;
  forEachScene([&]<class Scene>(Scene /*scene*/) {
    std::string options;
    const typename Scene::Options defaults;
    forEachOption(defaults, [&](const auto& option) {
      addObject(options, option.spec.name,
                fieldsOf(option.spec) + field("about", option.spec.about));
    });
    std::string presets;
    for (const Preset& preset : Scene::presets) {
      addObject(presets, preset.name,
                field("about", preset.about) + field("values", preset.values));
    }
    addObject(scenes, Scene::name,
              field("summary", Scene::about.summary) +
                  field("background", Scene::about.background) +
                  field("maxReplayTime", Scene::about.maxReplayTime) +
                  field("maskTint", Scene::about.maskTint) +
                  field("effectGain", Scene::about.effectGain) + field("threads", Scene::threads) +
                  R"(,"options":[)" + options + R"(],"presets":[)" + presets + ']');
  });
  std::puts(('[' + scenes + ']').c_str());
}
