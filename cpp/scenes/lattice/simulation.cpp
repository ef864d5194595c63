#include "scenes/lattice/simulation.hpp"

#include <chrono>

#include "scenes/lattice/explosion.hpp"
#include "scenes/lattice/moat.hpp"
#include "scenes/lattice/view.hpp"

namespace backlit::lattice {
namespace {

/// A node this many times further from the middle than most is a stray, and no part of the piece's
/// size.
constexpr float kRadiusPerSpread = 2.2F;

[[clang::minsize]] std::string withCommas(int64_t number) {
  std::string text;
  for (int digits = 0; number > 0; number /= 10, ++digits) {
    if (digits > 0 && digits % 3 == 0) {
      text.insert(0, 1, ',');
    }
    text.insert(0, 1, char('0' + (number % 10)));
  }
  return text;
}

[[clang::minsize]] float radiusOf(const Lattice& lattice) {
  float spread = 0;
  float furthest = 0;
  for (const vec4& node : lattice.nodes) {
    spread += glm::length(vec2(node)) / float(lattice.nodes.size());
    furthest = std::max(furthest, glm::length(vec2(node)));
  }
  return std::min(furthest, kRadiusPerSpread * spread);
}

/// Depth stays as it is, so that the piece keeps within the light's orbit.
[[clang::minsize]] std::shared_ptr<const Lattice> placed(
    const std::shared_ptr<const Lattice>& grown, vec3 placing) {
  if (placing == vec3(0, 0, 1)) {
    return grown;
  }
  auto lattice = std::make_shared<Lattice>(*grown);
  for (std::vector<vec4>* points : {&lattice->nodes, &lattice->debris}) {
    for (vec4& point : *points) {
      point.x = placing.x + (placing.z * point.x);
      point.y = placing.y + (placing.z * point.y);
    }
  }
  return lattice;
}

}  // namespace

[[clang::minsize]] Simulation::Blueprint Simulation::blueprintOf(const Options& options,
                                                                 const World& world) {
  const Composition composition = compose(options, world.seed);
  const vec2 view =
      options.aspect == Aspect::Fill ? viewFilling(world.size) : viewHolding(composition.dimension);
  // Past an edge it goes by the short side, so that as much of it shows on a phone as on a desk.
  const vec2 offset(options.offset, -options.offsetY);
  const vec2 within = glm::clamp(offset, -1.F, 1.F);
  const vec2 middle = ((view * within) + (std::min(view.x, view.y) * (offset - within))) / 2.F;
  Blueprint blueprint{.composition = composition,
                      .view = view,
                      .moat = world.masked ? 0.F : float(options.moat),
                      .placing = world.masked ? vec3(0, 0, 1) : vec3(middle, options.size),
                      .center = planCenter(composition, options.stages.value, world.seed),
                      .frame = planFrame(composition.framing, view, world.seed)};
  if (world.masked) {
    blueprint.frame.push_back(planTracery(view, world.seed));
  }
  return blueprint;
}

[[clang::minsize]] std::optional<Refusal> Simulation::refuse(const Options& options,
                                                             const World& world) {
  const Blueprint blueprint = blueprintOf(options, world);
  int64_t members = 0;
  for (const auto* plans : {&blueprint.center, &blueprint.frame}) {
    for (const Plan& plan : *plans) {
      members += countMembers(plan);
    }
  }
  if (members <= kMaxMembers) {
    return {};
  }
  return Refusal{.option = "stages",
                 .reason = "the piece would have " + withCommas(members) +
                           " members, and the limit is " + withCommas(kMaxMembers)};
}

[[clang::minsize]] void Simulation::configure(const Options& options, const World& world) {
  world_ = world;
  const Blueprint old = std::exchange(blueprint_, blueprintOf(options, world));
  const Composition& composition = blueprint_.composition;
  const auto build = [&](const std::vector<Plan>& plans, float moat, Stream damage) {
    auto lattice = std::make_shared<Lattice>();
    for (const Plan& plan : plans) {
      grow(plan, *lattice);
    }
    if (moat > 0) {
      clearMoat(*lattice, blueprint_.view, moat);
    }
    explode(*lattice, composition.explosion, world.seed, damage);
    return lattice;
  };

  piece_.view = blueprint_.view;
  const bool isNew = !piece_.sky;
  if (isNew || composition.celestials != old.composition.celestials ||
      blueprint_.center.empty() != old.center.empty()) {
    piece_.sky = std::make_shared<Sky>(
        makeSky(composition.celestials, !blueprint_.center.empty(), world.seed));
  }

  const bool blastChanged = isNew || composition.explosion != old.composition.explosion;
  const bool centerChanged = blastChanged || blueprint_.center != old.center;
  const bool frameChanged =
      blastChanged || blueprint_.frame != old.frame || blueprint_.moat != old.moat;
  const auto start = std::chrono::steady_clock::now();
  if (centerChanged) {
    center_ = build(blueprint_.center, 0, Stream::CenterDamage);
    piece_.center.reset();
  }
  hasAvoided_ = false;
  placeCenter(options);
  if (frameChanged) {
    piece_.frame = build(blueprint_.frame, blueprint_.moat, Stream::FrameDamage);
  }
  if (centerChanged || frameChanged) {
    using Milliseconds = std::chrono::duration<double, std::milli>;
    buildMs_ = Milliseconds(std::chrono::steady_clock::now() - start).count();
  }
}

// Once it has moved, it stays while it is clear, so that text that is being typed does not shake
// it.
[[clang::minsize]] void Simulation::avoid(const Options& options, TextBoxes text) {
  text_ = text;
  const bool isSettled =
      std::exchange(hasAvoided_, true) && placing_ != blueprint_.placing && !text.empty();
  if (!isSettled || clearanceAt(room_.center, text) < room_.radius) {
    placeCenter(options);
  }
}

[[clang::minsize]] void Simulation::placeCenter(const Options& options) {
  vec3 placing = blueprint_.placing;
  if (options.makeRoom && !world_.masked) {
    const vec2 fits = world_.size / blueprint_.view;
    const vec2 toPixels = std::min(fits.x, fits.y) * vec2(1, -1);
    const vec2 middle = world_.size / 2.F;
    const float radius = std::max(radiusOf(*center_) * toPixels.x, 1.F);
    const Circle wanted{.center = middle + (vec2(placing) * toPixels),
                        .radius = radius * placing.z};
    room_ = roomFor(wanted, world_.size, text_).value_or(wanted);
    if (room_ != wanted) {
      placing = {(room_.center - middle) / toPixels, room_.radius / radius};
    }
  }
  if (std::exchange(placing_, placing) != placing || !piece_.center) {
    piece_.center = placed(center_, placing);
  }
}

void Simulation::step(const Options& /*options*/, const Step& step) {
  light_.follow(step, world_.size);
}

[[clang::minsize]] void Simulation::report(const Details& details) const {
  details.number("members", double(piece_.center->members.size() + piece_.frame->members.size()));
  details.number("buildMs", buildMs_);
  reportFeatures(blueprint_.composition, details);
}

// Every `stats()` call asks for this, so a large part gives an even sample of itself.
[[clang::minsize]] void Simulation::hash(Hash& hash) const {
  const auto sample = [&](const auto& records) {
    constexpr size_t kSamples = 1024;
    for (size_t index = 0; index < records.size(); index += (records.size() / kSamples) + 1) {
      hash.add(records[index]);
    }
  };
  for (const Lattice* lattice : {piece_.center.get(), piece_.frame.get()}) {
    sample(lattice->nodes);
    sample(lattice->members);
    sample(lattice->debris);
  }
  sample(piece_.sky->stars);
  sample(piece_.sky->grains);
  light_.hash(hash);
}

}  // namespace backlit::lattice
