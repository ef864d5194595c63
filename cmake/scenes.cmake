# Reads the list of scenes into SCENES and THREADED_SCENES, and writes scene_list.hpp from it.
#
# A scene's folder has options.hpp, simulation.hpp and renderer.hpp. Its files with "renderer" in
# their name may use gfx, and a bindings.cpp may expose more to JavaScript. The others are its
# simulation, which the native tests link too.
macro(backlit_scene name)
  list(APPEND SCENES ${name})
  set(threads false)
  if("${ARGN}" STREQUAL THREADS)
    list(APPEND THREADED_SCENES ${name})
    set(threads true)
  endif()
  string(REPLACE - _ ${name}_NAMESPACE ${name})
  set(space ${${name}_NAMESPACE})

  file(GLOB ${name}_SIMULATION CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/cpp/scenes/${name}/*.cpp)
  set(${name}_RENDERER ${${name}_SIMULATION})
  list(FILTER ${name}_SIMULATION EXCLUDE REGEX "(renderer|bindings)[^/]*$")
  list(FILTER ${name}_RENDERER INCLUDE REGEX "(renderer|bindings)[^/]*$")

  string(APPEND SCENE_OPTIONS "#include \"scenes/${name}/options.hpp\"\n"
         "namespace backlit::${space} { class Simulation; }\n")
  string(APPEND SCENE_SIMULATIONS "#include \"scenes/${name}/simulation.hpp\"\n")
  string(APPEND SCENE_VISITS "  visit(Listed<${space}::Options, ${space}::Simulation, "
         "${space}::kAbout, ${space}::kPresets, std::to_array(\"${name}\"), ${threads}>{});\n")
endmacro()

include(cpp/scenes/CMakeLists.txt)
configure_file(cmake/scene_list.hpp.in generated/scene_list.hpp @ONLY)
file(CONFIGURE OUTPUT generated/scene_simulations.hpp CONTENT "@SCENE_SIMULATIONS@" @ONLY)
