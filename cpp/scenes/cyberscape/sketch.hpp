// The solids and bursts of one moment, as flat marks in the box. Each mark is a few texels of four
// floats, laid out as its shader reads them. Lengths are CSS pixels.
#pragma once

#include <array>
#include <vector>

#include "scenes/cyberscape/simulation.hpp"

namespace backlit::cyberscape {

struct Paint {
  float hue;   ///< A place in the palette, from 0 to 1.
  float heat;  ///< How white it burns, from 0 to 1.
  float alpha;
};

struct Stroke {
  vec2 from, to;
  Paint start;
  float width;
  Paint end;
  float halo;  ///< The strength of the soft sleeve around it.
};

/// A bright point.
struct Node {
  vec2 center;
  float radius, haloRadius;
  Paint paint;
  float halo;
};

/// The part of a glassy face between one of its edges and its middle.
struct Facet {
  vec2 from, to, middle;
  vec2 hues;  ///< At `from` and at `to`.
  Paint middlePaint;
  float edgeAlpha;
};

class Sketch {
 public:
  Sketch();
  /// `blend` is how far through the last step the moment is. In a still, solids have all arrived.
  void draw(const Simulation& simulation, float blend, bool still);

  std::vector<Stroke> strokes;
  std::vector<Node> nodes;
  std::vector<Facet> facets;

 private:
  void drawTie(const Solid& first, const Solid& second, float neighborhood);
  void drawSolid(const Solid& solid, TextBoxes text);
  void drawClick(const Burst& burst, float progress);
  void drawSparks(const Burst& burst, float progress);
  void drawRing(vec2 center, float radius, int sides, float duty, float turn, Paint paint,
                float width);

  std::array<Polyhedron, kKinds> polyhedra_;
};

}  // namespace backlit::cyberscape
