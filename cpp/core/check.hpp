// Assertions on our own bugs. They stay on in shipped code, where a failure traps the wasm and the
// loader moves on to its next way of running.
#pragma once

namespace backlit {

constexpr void check(bool holds) {
  if (!holds) [[unlikely]] {
    __builtin_trap();
  }
}

}  // namespace backlit
