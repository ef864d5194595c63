# The wasm modules: <scene>.js and <scene>.wasm, and <scene>.threads.* where it has threads.
option(BACKLIT_CLOSURE "Shrink Emscripten's JavaScript with Closure Compiler" ON)

add_compile_options(-msimd128 -fno-exceptions -fno-rtti)
add_link_options(-fno-exceptions -fno-rtti -Wno-version-check)

add_executable(describe cpp/describe/main.cpp)
set_target_properties(describe PROPERTIES SUFFIX .cjs)
target_link_options(describe PRIVATE -sENVIRONMENT=node -sMALLOC=emmalloc)

function(embed_shaders folder)
  set(output ${CMAKE_BINARY_DIR}/generated/${folder}/shaders.hpp)
  set(scripts ${PROJECT_SOURCE_DIR}/tools/embed-shaders.ts ${PROJECT_SOURCE_DIR}/tools/glsl.ts)
  file(GLOB sources CONFIGURE_DEPENDS shaders/${folder}/* shaders/common/*)
  add_custom_command(
    OUTPUT ${output}
    COMMAND node ${PROJECT_SOURCE_DIR}/tools/embed-shaders.ts ${folder} ${output}
    DEPENDS ${sources} ${scripts})
  add_custom_target(${folder}.shaders DEPENDS ${output})
endfunction()

file(GLOB LIBRARIES CONFIGURE_DEPENDS cpp/gfx/*.js cpp/wasm/*.js)
file(GLOB GFX_SOURCES CONFIGURE_DEPENDS cpp/gfx/*.cpp cpp/finish/*renderer.cpp cpp/glsl/*renderer.cpp)
file(GLOB COLD_SOURCES CONFIGURE_DEPENDS cpp/finish/*.cpp cpp/glsl/*.cpp)
embed_shaders(common)
embed_shaders(finish)

# Simulations spell out their SIMD, so -Os is as quick as -O2. The rest runs a few times a frame, and
# is made as small as it can be.
set(FOR_SPEED -Os)
set(FOR_SIZE -Oz)
set_source_files_properties(${GFX_SOURCES} ${COLD_SOURCES} cpp/wasm/bindings.cpp
                            PROPERTIES COMPILE_OPTIONS ${FOR_SIZE})

function(add_engine name)
  add_library(${name} STATIC ${CORE_SOURCES} ${GFX_SOURCES})
  add_dependencies(${name} common.shaders finish.shaders)
  target_precompile_headers(${name} PRIVATE ${COMMON_HEADERS})
  target_compile_options(${name} PUBLIC ${FOR_SPEED} -flto -fno-unroll-loops -fno-vectorize)
  target_compile_definitions(${name} PUBLIC NDEBUG BACKLIT_SHIPPED
                                            EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
  target_link_options(
    ${name} INTERFACE -Oz --no-entry -sBINARYEN_EXTRA_PASSES=--flatten,--rereloop,-Oz,-Oz
    # Inlined, glm's small functions are shorter than the calls to them.
    -Wl,-mllvm,-inline-threshold=20
    # Free of eval, so that a strict Content Security Policy need only allow wasm.
    -sDYNAMIC_EXECUTION=0
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sTEXTDECODER=2
    -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=2MB -sSUPPORT_LONGJMP=0
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_TRACK_ERRORS=0 -sGL_POOL_TEMP_BUFFERS=0
    -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sGL_ENABLE_GET_PROC_ADDRESS=0
    -sMIN_SAFARI_VERSION=160400 -sMIN_FIREFOX_VERSION=114 -sMIN_CHROME_VERSION=99
    $<$<BOOL:${BACKLIT_CLOSURE}>:--closure=1>)
  foreach(library IN LISTS LIBRARIES)
    target_link_options(${name} INTERFACE --js-library=${library})
  endforeach()
endfunction()

add_engine(engine)
target_link_options(engine INTERFACE -sMAXIMUM_MEMORY=512MB
                    -sINCOMING_MODULE_JS_API=instantiateWasm)

# iOS refuses shared memory that may grow past 256 MB.
add_engine(engine.threads)
target_compile_options(engine.threads PUBLIC -pthread)
target_link_options(
  engine.threads INTERFACE -pthread -Wno-pthreads-mem-growth -sMAXIMUM_MEMORY=256MB
  "-sPTHREAD_POOL_SIZE=Module[\"helpers\"]"
  -sINCOMING_MODULE_JS_API=instantiateWasm,mainScriptUrlOrBlob,wasmMemory)

function(add_module scene suffix)
  set(target ${scene}${suffix})
  add_executable(${target} cpp/wasm/bindings.cpp ${${scene}_SIMULATION} ${${scene}_RENDERER})
  add_dependencies(${target} ${scene}.shaders)
  target_link_libraries(${target} PRIVATE engine${suffix})
  target_precompile_headers(${target} REUSE_FROM engine${suffix})
  target_compile_definitions(${target} PRIVATE BACKLIT_SCENE_NAMESPACE=${${scene}_NAMESPACE}
                             BACKLIT_SCENE_HEADER="scenes/${scene}/renderer.hpp")
  set_target_properties(${target} PROPERTIES LINK_DEPENDS "${LIBRARIES}" SUFFIX .js)
endfunction()

foreach(scene IN LISTS SCENES)
  embed_shaders(${scene})
  set_source_files_properties(${${scene}_RENDERER} PROPERTIES COMPILE_OPTIONS ${FOR_SIZE})
  add_module(${scene} "")
  if(scene IN_LIST THREADED_SCENES)
    add_module(${scene} .threads)
  endif()
endforeach()

# Embind writes the TypeScript types from a module that has only the surface that all share.
set(plain constellation)
add_executable(bindings $<TARGET_OBJECTS:${plain}>)
set_target_properties(bindings PROPERTIES LINKER_LANGUAGE CXX SUFFIX .mjs)
target_link_libraries(bindings PRIVATE $<TARGET_FILE:engine>)
add_dependencies(bindings ${plain})
target_link_options(bindings PRIVATE -lembind --no-entry --emit-tsd=bindings.d.ts
                    -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0)
