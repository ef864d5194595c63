// A running FNV-1a hash of plain values, for seeds and for comparing the state of two runs.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace backlit {

class Hash {
 public:
  /// The type must have no padding, and one size on every platform.
  template <class Value>
  void add(const Value& value) {
    addAll(std::span(&value, 1));
  }

  template <class Range>
  void addAll(const Range& values) {
    addBytes(std::as_bytes(std::span(values)));
  }

  [[nodiscard]] uint64_t value() const { return value_; }

 private:
  void addBytes(std::span<const std::byte> bytes) {
    for (const std::byte byte : bytes) {
      value_ = (value_ ^ uint64_t(byte)) * 0x100000001b3;
    }
  }

  uint64_t value_ = 0xcbf29ce484222325;
};

}  // namespace backlit
