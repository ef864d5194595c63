// Makes whole shaders of a pass. Macros and `#if` can hide what a source is, so there may be
// several readings, likeliest first, and the compiler has the last word.
#pragma once

#include <string>

#include "glsl/project.hpp"

namespace backlit::glsl {

/// The numbers of the source strings in a compiler's log.
inline constexpr int kCommonString = 1;
inline constexpr int kPassString = 2;

struct Stages {
  std::string vertex, fragment;
};

/// Returns false when there is no such reading. The vertex shader takes one `vec2` at location 0.
bool assemble(const Project& project, int pass, int reading, Stages& stages);

}  // namespace backlit::glsl
