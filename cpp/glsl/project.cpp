#include "glsl/project.hpp"

#include <span>

namespace backlit::glsl {
namespace {

/// Each buffer has two spellings.
constexpr std::array kBufferIds{"257", "258", "259", "260", "4dXGR8", "XsXGR8", "4sXGR8", "XdfGR8"};
/// How the names of Shadertoy's noise files start, in the order of `Feed`.
constexpr std::array kNoiseFiles{"0a40562379b6", "0c7bf5fe9462", "3083c722c0c7", "f735bee5b64e",
                                 "cb49c003b454", "85a6d68622b3", "27012b4eadd0", "aea6b99da1d5"};
constexpr std::array kInputTypes{"keyboard", "music", "mic", "cubemap", "volume", "buffer"};
constexpr std::array kInputFeeds{Feed::Keyboard,    Feed::Silence,     Feed::Silence,
                                 Feed::StandInCube, Feed::ColorVolume, Feed::Nothing};
enum PassType : uint8_t { kImageType, kBufferType, kCommonType, kCubemapType };
constexpr std::array kPassTypes{"image", "buffer", "common", "cubemap"};

/// Which of the words the text starts with, or -1.
int indexIn(std::span<const char* const> words, std::string_view text) {
  for (size_t index = 0; index < words.size(); ++index) {
    if (text.starts_with(words[index])) {
      return int(index);
    }
  }
  return -1;
}

/// Less than 0 for the id of anything else.
int bufferOf(std::string_view id) {
  return indexIn(kBufferIds, id) % kImage;
}

}  // namespace

int Project::addPass(std::string_view type, std::string_view output, std::string_view code) {
  isExport_ = !type.empty();
  const int kind = isExport_ ? indexIn(kPassTypes, type) : kImageType;
  hasCubemapPass_ |= kind == kCubemapType;
  if (kind == kCommonType) {
    common_ = code;
    return kPasses;
  }
  const int index = kind == kBufferType ? bufferOf(output) : kind == kImageType ? kImage : -1;
  if (index >= 0) {
    passes_[index].exists = true;
    passes_[index].code = code;
  }
  return index;
}

void Project::addInput(int pass, int channel, std::string_view type, std::string_view id,
                       std::string_view file, Channel sampling) {
  if (pass < 0 || pass >= kPasses || channel < 0 || channel >= kChannels) {
    return;
  }
  file.remove_prefix(file.rfind('/') + 1);
  const int noise = indexIn(kNoiseFiles, file);
  const int kind = indexIn(kInputTypes, type);
  sampling.feed = kind < 0 ? Feed::StandIn : kInputFeeds[kind];
  if (noise >= 0) {
    sampling.feed = Feed(int(Feed::GreyNoise64) + noise);
  } else if (sampling.feed == Feed::Nothing && bufferOf(id) >= 0) {
    sampling.feed = Feed(bufferOf(id));
  }
  passes_[pass].channels[channel] = sampling;
}

void Project::giveChannel(int channel, Feed feed) {
  for (Pass& pass : passes_) {
    Channel& input = pass.channels[channel];
    if (input.feed == Feed::Nothing) {
      // As Shadertoy sets a new input up.
      const bool isLast = feed == Feed::Previous;
      input.smoothing = isLast ? Smoothing::Linear : Smoothing::Mipmap;
      input.repeats = input.flipped = !isLast;
    }
    if (pass.exists && (input.feed == Feed::Nothing || input.feed == Feed::StandIn)) {
      input.feed = feed;
    }
  }
}

const char* Project::finish() {
  survey(common_, whole_);
  const uint32_t declared = whole_.declared;
  const uint32_t signs = whole_.signs;
  for (Pass& pass : passes_) {
    pass.survey.declared = declared;
    pass.survey.signs = signs;
    survey(pass.code, pass.survey);
    survey(pass.code, whole_);
  }
  Pass& image = passes_[kImage];
  if ((image.survey.signs & kMain) != 0 && (image.survey.signs & kBackbuffer) != 0) {
    // As GLSL Sandbox samples it.
    image.channels[kChannels].feed = Feed::Previous;
    image.channels[kChannels].smoothing = Smoothing::Nearest;
  }

  if (hasCubemapPass_) {
    return "it has a cubemap pass (Cube A), which is not supported";
  }
  if (!image.exists || (image.survey.signs & (kMain | kMainImage)) == 0) {
    return "it has no mainImage or main. It must be GLSL or a Shadertoy export, in UTF-8";
  }
  return whole_.uniforms.size() > kMaxUniforms ? "it declares more than 64 uniforms" : nullptr;
}

bool Project::reads(Feed feed) const {
  for (const Pass& pass : passes_) {
    for (const Channel& channel : pass.channels) {
      if (channel.feed == feed) {
        return true;
      }
    }
  }
  return false;
}

bool Project::hasState() const {
  for (int index = 0; index < kPasses; ++index) {
    if (reads(Feed(index))) {
      return true;
    }
  }
  return false;
}

}  // namespace backlit::glsl
