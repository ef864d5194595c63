// What the tests of every simulation share.
#pragma once

#include <map>
#include <string>

#include "core/parallel.hpp"
#include "core/playback.hpp"

namespace backlit::testing {

/// Sets the thread count for as long as it lives.
class Threads {
 public:
  explicit Threads(int count) { setThreadCount(count); }
  Threads(const Threads&) = delete;
  Threads& operator=(const Threads&) = delete;
  ~Threads() { setThreadCount(1); }
};

/// The numbers that a simulation reports for `stats().details`.
template <class Simulation>
std::map<std::string, double> detailsOf(const Simulation& simulation) {
  static std::map<std::string, double> numbers;
  numbers.clear();
  simulation.report({.number = [](const char* name, double value) { numbers[name] = value; },
                     .text = [](const char* /*name*/, std::string_view /*value*/) {}});
  return numbers;
}

}  // namespace backlit::testing
