// The scene is a function of time and of the pointer.
#pragma once

#include "glsl/visitor.hpp"
#include "scenes/aurora/options.hpp"

namespace backlit::aurora {

class Simulation : public glsl::Visitor {};

}  // namespace backlit::aurora
