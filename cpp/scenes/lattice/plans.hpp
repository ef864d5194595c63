// The plans that a seed makes for each lattice of a piece.
#pragma once

#include <string_view>
#include <vector>

#include "scenes/lattice/composition.hpp"
#include "scenes/lattice/lattice.hpp"

namespace backlit::lattice {

/// `stages` is the option's text. Its letters replace the seed's rules, and keep its proportions.
std::vector<Plan> planCenter(const Composition& composition, std::string_view stages,
                             uint64_t seed);

std::vector<Plan> planFrame(Framing framing, vec2 view, uint64_t seed);

/// A lattice with no opening in it, which fills the letters of a mask.
Plan planTracery(vec2 view, uint64_t seed);

/// The lattice whose nodes are the ordered stars.
Plan planStars(uint64_t seed);

}  // namespace backlit::lattice
