// What a piece is made of: a seed's weighted choices, with the site's overrides laid on top.
#pragma once

#include "scenes/lattice/options.hpp"

namespace backlit::lattice {

struct Composition {
  Aspect dimension{};  ///< Portrait, square or landscape.
  Framing framing{};
  Primitive primitive{};
  Explosion explosion{};
  Side side{};
  uint32_t celestials = 0;

  bool operator==(const Composition&) const = default;
};

/// Choices depend on one another only as the seed made them, so an override moves nothing else.
/// The one exception: where removing the center piece would leave no lattice, a frame is added.
Composition compose(const Options& options, uint64_t seed);

/// Gives `details.features`.
void reportFeatures(const Composition& composition, const Details& details);

}  // namespace backlit::lattice
