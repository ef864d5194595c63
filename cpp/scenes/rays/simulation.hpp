// The scene is a function of time and of the pointer.
#pragma once

#include "glsl/visitor.hpp"
#include "scenes/rays/options.hpp"

namespace backlit::rays {

class Simulation : public glsl::Visitor {};

}  // namespace backlit::rays
