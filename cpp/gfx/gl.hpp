// Ownership of GL objects, and the few calls that only JavaScript can make. Only cpp/gfx includes
// GL itself.
#pragma once

#include <span>
#include <utility>

namespace backlit::gfx {

/// A GL object's name. It is move-only, and `release` frees it.
template <void (*release)(unsigned)>
class Handle {
 public:
  explicit Handle(unsigned name = 0) : name_(name) {}
  Handle(const Handle&) = delete;
  Handle& operator=(const Handle&) = delete;
  Handle(Handle&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
  Handle& operator=(Handle&& other) noexcept {
    std::swap(name_, other.name_);
    return *this;
  }
  ~Handle() {
    if (name_ != 0) {
      release(name_);
    }
  }

  [[nodiscard]] unsigned name() const { return name_; }

 private:
  unsigned name_;
};

void deleteBuffer(unsigned name);
void deleteFramebuffer(unsigned name);
void deleteProgram(unsigned name);
void deleteTexture(unsigned name);

/// Starts to compile the parts as one shader of the program.
void attachShader(unsigned program, unsigned stage, std::span<const char* const> parts);

// In gl.js.
extern "C" {
/// Makes the context that the engine was given the one that GL calls go to.
void attachContext();
/// Returns whether the device can draw to them.
bool enableHalfFloatTargets();
/// Returns whether the device can draw to 32-bit floats and filter them.
bool enableFloatTargets();
/// Copies the bitmap of an option to the bound texture.
void uploadBitmap(const char* name);
/// Whether no program is still with the compiler. A browser that cannot tell says yes.
bool programsAreCompiled();
/// Throws with the compiler's log if the program did not link.
void checkProgram(unsigned program);
}

}  // namespace backlit::gfx
