// Prints the state hash of a native run, for the browser tests to compare the wasm builds with:
//
//   state <scene> <seed> <width> <height> <time> <threads> [<number option> <value>]...
#include <cstdio>
#include <string>
#include <vector>

#include "core/assign.hpp"
#include "core/random.hpp"
#include "scene_list.hpp"
#include "scene_simulations.hpp"
#include "support.hpp"

int main(int count, char** values) {
  using namespace backlit;
  const std::vector<std::string> arguments(values + 1, values + count);
  const testing::Threads threads(std::stoi(arguments.at(5)));
  forEachScene([&]<class Scene>(Scene /*scene*/) {
    if (Scene::name != arguments[0]) {
      return;
    }
    typename Scene::Options options;
    for (size_t index = 6; index + 1 < arguments.size(); index += 2) {
      assignNamed(options, arguments[index], std::stod(arguments[index + 1]));
    }
    const World world{.size = {std::stof(arguments[2]), std::stof(arguments[3])},
                      .seed = seedFromText(arguments[1])};
    Playback<typename Scene::Options, typename Scene::Simulation> playback(Scene::about, options,
                                                                           world);
    playback.seek(std::stod(arguments[4]));
    playback.advance(0);
    std::printf("%u\n", playback.hash());
  });
}
