// A site's shader as passes and their inputs: one plain source, or all that a Shadertoy export has.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "glsl/source.hpp"

namespace backlit::glsl {

inline constexpr int kChannels = 4;
/// Buffers A to D, and then Image, which is the order that they run in.
inline constexpr int kPasses = 5;
inline constexpr int kImage = 4;

/// What a channel shows. The first five are the passes, in order.
enum class Feed : uint8_t {
  Previous = kImage,
  Nothing,
  Picture,  ///< The site's own, for that channel.
  // The rest are made by generated.hpp.
  GreyNoise64,
  GreyNoise256,
  ColorNoise64,
  ColorNoise256,
  BlueNoise,
  Bayer,
  GreyVolume,
  ColorVolume,
  Keyboard,
  Silence,
  StandIn,
  StandInCube,
};

enum class Smoothing : uint8_t { Nearest, Linear, Mipmap };

struct Channel {
  Feed feed = Feed::Nothing;
  Smoothing smoothing = Smoothing::Linear;
  bool repeats = false;
  bool flipped = false;
  [[nodiscard]] bool isVolume() const {
    return feed == Feed::GreyVolume || feed == Feed::ColorVolume;
  }
};

struct Pass {
  bool exists = false;
  std::string code;
  /// The last is a sampler named `backbuffer`.
  std::array<Channel, kChannels + 1> channels;
  Survey survey;  ///< With Common's.
};

/// An export's fields are given as it spells them. It does not move, since it points into itself.
class Project {
 public:
  bool isFast = true;  ///< `HW_PERFORMANCE`.

  Project() = default;
  Project(const Project&) = delete;
  Project& operator=(const Project&) = delete;

  /// `type` is empty for a plain source. `output` is the id by which inputs name it. Returns its
  /// place among the passes, `kPasses` for Common, and less than 0 for one that is left out.
  int addPass(std::string_view type, std::string_view output, std::string_view code);
  void addInput(int pass, int channel, std::string_view type, std::string_view id,
                std::string_view file, Channel sampling);
  /// One of `channel0` to `channel3`. Call it after the inputs.
  void giveChannel(int channel, Feed feed);
  /// Reads the sources. Returns why they cannot be run, or nothing if they may.
  const char* finish();

  [[nodiscard]] const Pass& pass(int index) const { return passes_[index]; }
  [[nodiscard]] const std::string& common() const { return common_; }
  [[nodiscard]] bool isExport() const { return isExport_; }
  /// Those of all passes.
  [[nodiscard]] const std::vector<Uniform>& uniforms() const { return whole_.uniforms; }
  /// Whether any pass reads this feed.
  [[nodiscard]] bool reads(Feed feed) const;
  /// Whether a frame depends on those before it.
  [[nodiscard]] bool hasState() const;

 private:
  std::array<Pass, kPasses> passes_;
  std::string common_;
  Survey whole_;
  bool isExport_ = false;
  bool hasCubemapPass_ = false;
};

}  // namespace backlit::glsl
