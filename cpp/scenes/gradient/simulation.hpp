// The scene is a function of time and of the pointer.
#pragma once

#include "glsl/visitor.hpp"
#include "scenes/gradient/options.hpp"

namespace backlit::gradient {

class Simulation : public glsl::Visitor {};

}  // namespace backlit::gradient
