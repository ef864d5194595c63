# The C++ build. With Emscripten (`emcmake cmake`) it makes one wasm module a scene, and the program
# that describes their options. Natively, with GCC 16 or later, it makes the tests.
cmake_minimum_required(VERSION 4.4)
project(backlit CXX)

set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(BACKLIT_SANITIZE "" CACHE STRING "Sanitizers for the native build, such as address,undefined")

# glm's own CMake package refuses a 32-bit target. Its headers are linked into the build tree, so
# that the native headers beside them stay out of the wasm build's sight.
find_path(GLM_PARENT glm/glm.hpp REQUIRED NO_CMAKE_FIND_ROOT_PATH)
file(MAKE_DIRECTORY ${CMAKE_BINARY_DIR}/vendor)
file(CREATE_LINK ${GLM_PARENT}/glm ${CMAKE_BINARY_DIR}/vendor/glm SYMBOLIC)
include_directories(SYSTEM ${CMAKE_BINARY_DIR}/vendor)
include_directories(cpp shaders ${CMAKE_BINARY_DIR}/generated)

# Without contraction, a seed gives the same bits on every platform.
add_compile_options(-std=c++26 -ffp-contract=off -fno-math-errno -Wall -Wextra -Werror)
# Files with "renderer" in their name use GL, and are left out of the native build.
file(GLOB CORE_SOURCES CONFIGURE_DEPENDS cpp/core/*.cpp cpp/finish/*.cpp cpp/glsl/*.cpp)
list(FILTER CORE_SOURCES EXCLUDE REGEX "renderer[^/]*$")

# Reading these takes most of the time of a small file, so both builds precompile them.
set(COMMON_HEADERS <algorithm> <array> <cmath> <map> <optional> <span> <string> <vector>
                   <glm/common.hpp> <glm/geometric.hpp> <glm/vec4.hpp>)

include(cmake/scenes.cmake)
if(EMSCRIPTEN)
  include(cmake/wasm.cmake)
else()
  include(cmake/native.cmake)
endif()
