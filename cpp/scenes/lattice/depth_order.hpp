// A piece's two lattices as one, ordered from back to front, so that blending hides what is behind.
#pragma once

#include "scenes/lattice/lattice.hpp"

namespace backlit::lattice {

/// A counting sort on the depth of each member's middle. The first lattice's nodes stay first.
Lattice inDepthOrder(const Lattice& first, const Lattice& second);

}  // namespace backlit::lattice
