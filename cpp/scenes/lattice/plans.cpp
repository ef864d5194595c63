#include "scenes/lattice/plans.hpp"

#include "scenes/lattice/streams.hpp"

namespace backlit::lattice {
namespace {

/// The odds for one kind of lattice.
struct Recipe {
  Shape shape;
  float size;
  float extrusion;  ///< The bound on the first stage's height.
  float twoSidedChance = 0;
  float sixthStageChance = 0;
};

/// In the order of `Primitive`, after `None`.
constexpr auto kCenters = std::to_array<Recipe>({
    {Shape::Plane, 500, 100, 0.5F, 0.8F},
    {Shape::Triangle, 500, 100, 0.5F, 0.8F},
    {Shape::Triangle, 500, 100, 0.5F, 0.8F},
    {Shape::Tetrahedron, 500, 50, 0.5F, 0.8F},
    {Shape::Pentagon, 500, 100, 0, 0.8F},
    {Shape::Octahedron, 400, 50, 0, 0.8F},
    {Shape::Hexahedron, 500, 50},
    {Shape::Dodecahedron, 400, 100},
    {Shape::Hexahedron, 50, 25},
    {Shape::Tetrahedron, 50, 25},
    {Shape::Octahedron, 50, 25},
    {Shape::Dodecahedron, 50, 25},
});
constexpr Recipe kPlane{Shape::Plane, 500, 100, 0.5F, 1};

/// Every stage is drawn, used or not, so that more stages only add to the ones before.
[[clang::minsize]] Plan draft(const Recipe& recipe, uint64_t seed, Stream stream) {
  Random traits = randomOf(seed, stream);
  Plan plan{.shape = recipe.shape,
            .scale = vec3(recipe.size),
            .twoSided = traits.chance(recipe.twoSidedChance),
            .stageCount = traits.chance(recipe.sixthStageChance) ? 6 : 5};
  if (traits.chance(0.5F) && (plan.shape == Shape::Triangle || plan.shape == Shape::Pentagon)) {
    plan.scale *= vec3(-1, -1, 1);
  }
  for (int index = 0; index < kMaxStages; ++index) {
    Random random = randomOf(seed, stream, index + 1);
    const bool isPyramid = random.chance(0.5F);
    const Rule tapered = random.chance(0.5F) ? Rule::Capped : Rule::Tapered;
    const float bound = recipe.extrusion * (index == 0 ? 1 : index < 3 ? 0.5F : 0.25F);
    plan.stages[index] = {.rule = isPyramid ? Rule::Pyramid : tapered,
                          .contraction = random.uniform(0, 0.95F),
                          .height = random.uniform(-bound, bound)};
  }
  return plan;
}

/// Draws that only some kinds of lattice make.
Random extrasOf(uint64_t seed, Stream stream) {
  return randomOf(seed, stream, kMaxStages + 1);
}

/// An explosion takes much of a small center piece, so those start larger.
float centerFactor(const Composition& composition) {
  if (composition.explosion == Explosion::None) {
    return 0.5F;
  }
  switch (composition.primitive) {
    case Primitive::Triangle:
      return composition.explosion < Explosion::Point ? 0.75F : 0.65F;
    case Primitive::Octahedron:
      return 0.65F;
    case Primitive::Tetrahedron:
    case Primitive::Dodecahedron:
      return 0.75F;
    default:
      return 0.5F;
  }
}

/// A station's first stage pulls each face out into an arm or a spike.
void growArms(Plan& plan, Random random) {
  const bool isShort = plan.shape == Shape::Hexahedron || plan.shape == Shape::Octahedron;
  const float armLength = isShort ? 150 : 200;
  plan.stages[0] = {.rule = random.chance(0.5F) ? Rule::Capped : Rule::Tapered,
                    .contraction = random.chance(0.75F) ? 0.01F : 0.95F,
                    .height = random.chance(0.75F) ? armLength : 1000};
}

[[clang::minsize]] Plan draftOver(vec2 view, const Recipe& recipe, uint64_t seed, Stream stream) {
  Plan plan = draft(recipe, seed, stream);
  plan.scale = vec3(view, 1);
  return plan;
}

/// A plane whose first stage leaves the middle open.
[[clang::minsize]] Plan draftBorder(vec2 view, float widest, uint64_t seed, Stream stream) {
  Plan plan = draftOver(view, kPlane, seed, stream);
  plan.stages[0].rule = Rule::Tapered;
  plan.stages[0].contraction = extrasOf(seed, stream).uniform(0.05F, widest);
  return plan;
}

}  // namespace

[[clang::minsize]] std::vector<Plan> planCenter(const Composition& composition,
                                                std::string_view stages, uint64_t seed) {
  std::vector<Plan> plans;
  if (composition.primitive == Primitive::None) {
    return plans;
  }
  Plan plan = draft(kCenters[int(composition.primitive) - 1], seed, Stream::Center);
  plan.scale *= centerFactor(composition);
  if (composition.primitive >= Primitive::StationH) {
    growArms(plan, extrasOf(seed, Stream::Center));
  }
  const auto letterAt = [&](int index) { return char(stages[index] | ('a' - 'A')); };
  if (letterAt(0) != 'a') {
    plan.stageCount = int(stages.size());
    for (int index = 0; index < plan.stageCount; ++index) {
      plan.stages[index].rule = Rule(std::string_view("ptc").find(letterAt(index)));
    }
  }
  plans.push_back(plan);
  if (composition.primitive == Primitive::DoubleTriangle) {
    plan.scale *= vec3(-1, -1, 1);
    plans.push_back(plan);
  }
  return plans;
}

[[clang::minsize]] std::vector<Plan> planFrame(Framing framing, vec2 view, uint64_t seed) {
  std::vector<Plan> plans;
  if (framing == Framing::Narrow) {
    plans.push_back(draftBorder(view, 0.25F, seed, Stream::NarrowFrame));
  } else if (framing == Framing::Dominating) {
    constexpr std::array<float, 4> kExtrusions{50, 100, 200, 200};
    const float extrusion = kExtrusions[extrasOf(seed, Stream::FrameBody).below(4)];
    plans.push_back(draftBorder(view, 0.1F, seed, Stream::FrameBorder));
    plans.back().stageCount = 4;
    plans.push_back(
        draftOver(view, {Shape::Plane, 1, extrusion, 0.35F, 1}, seed, Stream::FrameBody));
  }
  return plans;
}

[[clang::minsize]] Plan planTracery(vec2 view, uint64_t seed) {
  Plan plan = draftOver(view, {Shape::Plane, 1, 30}, seed, Stream::Tracery);
  for (int index = 0; index < plan.stageCount; ++index) {
    Stage& stage = plan.stages[index];
    stage.rule = index == 1 || index == 4 ? Rule::Pyramid : Rule::Capped;
    stage.contraction = 0.45F + (stage.contraction / 4);
  }
  return plan;
}

Plan planStars(uint64_t seed) {
  return draft(kPlane, seed, Stream::StarLattice);
}

}  // namespace backlit::lattice
