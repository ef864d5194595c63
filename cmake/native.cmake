# The native tests: one program for core and one for each scene's simulation, and `state`, which
# prints the hash that the wasm builds must match.
# They use GCC, and wasm uses Clang, so that two compilers must agree on what a seed gives.
if(NOT CMAKE_CXX_COMPILER_ID STREQUAL GNU OR CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
  message(FATAL_ERROR "The native tests need GCC 16 or later, and ${CMAKE_CXX_COMPILER} is "
          "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}. Name another: CXX=g++-16 npm test")
endif()

find_package(Catch2 3 REQUIRED)
find_package(Threads REQUIRED)
enable_testing()

# The clang:: attributes only keep the wasm small.
add_compile_options(-O2 -g1 -Wno-attributes=clang::)
add_compile_definitions(_GLIBCXX_ASSERTIONS)
if(BACKLIT_SANITIZE)
  add_compile_options(-fsanitize=${BACKLIT_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${BACKLIT_SANITIZE})
endif()

add_library(core STATIC ${CORE_SOURCES})
target_link_libraries(core PUBLIC Threads::Threads)
target_precompile_headers(core PRIVATE ${COMMON_HEADERS})

# The thread sanitizer has something to find only in the tests that are tagged [threads].
if(BACKLIT_SANITIZE STREQUAL thread)
  set(filter "[threads]")
  set(SCENES ${THREADED_SCENES})
endif()

function(add_tests name)
  file(GLOB sources CONFIGURE_DEPENDS tests/cpp/${name}.cpp tests/cpp/${name}/*.cpp)
  if(sources)
    add_executable(${name}.test ${sources})
    target_include_directories(${name}.test PRIVATE tests/cpp)
    target_link_libraries(${name}.test PRIVATE ${name} Catch2::Catch2WithMain)
    target_precompile_headers(${name}.test REUSE_FROM core)
    add_test(NAME ${name} COMMAND ${name}.test ${filter} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  endif()
endfunction()

add_tests(core)
foreach(scene IN LISTS SCENES)
  add_library(${scene} STATIC ${${scene}_SIMULATION} cpp/scenes/${scene}/options.hpp)
  set_target_properties(${scene} PROPERTIES LINKER_LANGUAGE CXX)
  target_link_libraries(${scene} PUBLIC core)
  target_precompile_headers(${scene} REUSE_FROM core)
  add_tests(${scene})
endforeach()

# The longest starts first.
set_tests_properties(liquid-heart PROPERTIES COST 100)

if(NOT BACKLIT_SANITIZE STREQUAL thread)
  add_executable(state tests/cpp/state.cpp)
  target_link_libraries(state PRIVATE ${SCENES})
endif()
