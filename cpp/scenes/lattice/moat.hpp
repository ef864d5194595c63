// Keeps a frame out of the middle of the view.
#pragma once

#include "scenes/lattice/lattice.hpp"

namespace backlit::lattice {

/// Presses the lattice toward the edges, until it leaves a `share` of the view's width and height
/// clear. Members that still cut across the clearing are dropped.
void clearMoat(Lattice& lattice, vec2 view, float share);

}  // namespace backlit::lattice
