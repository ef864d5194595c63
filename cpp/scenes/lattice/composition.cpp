#include "scenes/lattice/composition.hpp"

#include <array>
#include <span>

#include "scenes/lattice/streams.hpp"

namespace backlit::lattice {
namespace {

// Percentages, in the order of each enum.
constexpr auto kFramingWeights = std::to_array<uint8_t>({10, 50, 40});
constexpr auto kPrimitiveWeights =
    std::to_array<uint8_t>({10, 15, 15, 5, 5, 10, 10, 10, 10, 3, 3, 2, 2});
constexpr auto kExplosionWeights = std::to_array<uint8_t>({70, 4, 4, 4, 4, 4, 10});

/// A sky, and its percentages in three kinds of piece.
struct SkyOdds {
  uint16_t celestials;
  uint8_t intact, exploded, centerless;
};

constexpr auto kSkies = std::to_array<SkyOdds>({
    {0, 33, 18, 8},
    {Comet, 5, 0, 5},
    {Eclipse, 10, 0, 10},
    {UltraEclipse, 0, 5, 3},
    {Moon, 10, 0, 15},
    {Planet, 10, 0, 5},
    {Orbit, 5, 0, 5},
    {MeteorShower, 10, 12, 10},
    {Quasar, 0, 10, 5},
    {Nova, 0, 10, 5},
    {Rapture, 0, 15, 5},
    {Nebula, 2, 2, 2},
    {Constellation, 15, 10, 5},
    {Constellation | Quasar, 0, 5, 0},
    {Constellation | Nova, 0, 5, 0},
    {MeteorShower | UltraEclipse, 0, 2, 0},
    {MeteorShower | Quasar, 0, 2, 0},
    {MeteorShower | Nova, 0, 2, 0},
    {MeteorShower | Rapture, 0, 2, 0},
    {MeteorShower | Eclipse, 0, 0, 2},
    {MeteorShower | Moon, 0, 0, 2},
    {MeteorShower | Planet, 0, 0, 2},
    {MeteorShower | Orbit, 0, 0, 1},
    {Comet | Eclipse, 0, 0, 2},
    {Comet | Moon, 0, 0, 2},
    {Comet | Planet, 0, 0, 2},
    {Comet | Orbit, 0, 0, 2},
    {Comet | MeteorShower, 0, 0, 2},
});

/// The index that a roll of the dice lands on, where the weights add up to 100.
template <class WeightAt>
int choose(Random random, const WeightAt& weightAt) {
  int index = 0;
  for (int roll = random.below(100); roll >= weightAt(index); ++index) {
    roll -= weightAt(index);
  }
  return index;
}

[[clang::minsize]] Composition seededComposition(uint64_t seed) {
  const auto weighted = [&](Stream stream, std::span<const uint8_t> weights) {
    return choose(randomOf(seed, stream), [&](int index) { return weights[index]; });
  };
  Composition piece{.dimension = Aspect(randomOf(seed, Stream::Aspect).below(3)),
                    .framing = Framing(weighted(Stream::Framing, kFramingWeights)),
                    .primitive = Primitive(weighted(Stream::Primitive, kPrimitiveWeights)),
                    .explosion = Explosion(weighted(Stream::Explosion, kExplosionWeights)),
                    .side = Side(randomOf(seed, Stream::Side).below(4))};
  auto odds = piece.explosion == Explosion::None ? &SkyOdds::intact : &SkyOdds::exploded;
  if (piece.primitive == Primitive::None) {
    piece.framing = Framing::Narrow;
    piece.explosion = Explosion::None;
    odds = &SkyOdds::centerless;
  }
  const auto weightOfSky = [&](int index) { return kSkies[index].*odds; };
  piece.celestials = kSkies[choose(randomOf(seed, Stream::Celestials), weightOfSky)].celestials;
  return piece;
}

[[clang::minsize]] std::string_view nameAt(std::string_view names, int index) {
  for (; index > 0; --index) {
    names.remove_prefix(names.find(' ') + 1);
  }
  names.remove_suffix(names.size() - std::min(names.find(' '), names.size()));
  return names;
}

}  // namespace

[[clang::minsize]] Composition compose(const Options& options, uint64_t seed) {
  Composition piece = seededComposition(seed);
  if (options.aspect < Aspect::Seeded) {
    piece.dimension = options.aspect;
  }
  piece.primitive = options.primitive.valueOr(piece.primitive);
  const bool isBare = piece.primitive == Primitive::None && piece.framing == Framing::None;
  piece.framing = options.frame.valueOr(isBare ? Framing::Narrow : piece.framing);
  piece.explosion = options.explosion.valueOr(piece.explosion);
  piece.side = options.light.valueOr(piece.side);
  piece.celestials = options.celestial.valueOr(piece.celestials);
  return piece;
}

[[clang::minsize]] void reportFeatures(const Composition& composition, const Details& details) {
  std::string_view primitive = nameAt(kPrimitiveNames, int(composition.primitive));
  if (composition.primitive == Primitive::DoubleTriangle) {
    primitive = "star";
  } else if (composition.primitive >= Primitive::StationH) {
    primitive = "station";
  }
  const int damage = int(composition.explosion >= Explosion::Horizontal) +
                     int(composition.explosion >= Explosion::Point);
  std::string celestials;
  for (int bit = 0; bit < kCelestialCount; ++bit) {
    if (((composition.celestials >> bit) & 1) != 0) {
      celestials.append(celestials.empty() ? "" : ", ").append(nameAt(kCelestialNames, bit));
    }
  }
  details.text("features.dimension", nameAt(kAspectNames, int(composition.dimension)));
  details.text("features.frame", nameAt(kFramingNames, int(composition.framing)));
  details.text("features.primitive", primitive);
  details.text("features.state", nameAt("pristine sliced pierced", damage));
  details.text("features.celestial", celestials.empty() ? "none" : celestials.c_str());
}

}  // namespace backlit::lattice
