// The things that a seed chooses between, and their names.
#pragma once

#include <cstdint>
#include <string_view>

namespace backlit::lattice {

enum class Primitive : uint8_t {
  None,
  Plane,
  Triangle,
  DoubleTriangle,
  Tetrahedron,
  Pentagon,
  Octahedron,
  Hexahedron,
  Dodecahedron,
  StationH,
  StationT,
  StationO,
  StationD,
};
inline constexpr std::string_view kPrimitiveNames =
    "none plane triangle double-triangle tetrahedron pentagon octahedron hexahedron dodecahedron "
    "station-h station-t station-o station-d";

enum class Framing : uint8_t { None, Narrow, Dominating };
inline constexpr std::string_view kFramingNames = "none narrow dominating";

enum class Explosion : uint8_t {
  None,
  Horizontal,
  HorizontalBurst,
  Vertical,
  VerticalBurst,
  Point,
  Twin,
};
inline constexpr std::string_view kExplosionNames =
    "none horizontal horizontal-burst vertical vertical-burst point twin";

/// The side that the light starts on.
enum class Side : uint8_t { West, East, North, South };
inline constexpr std::string_view kSideNames = "west east north south";

/// The first three are the shapes that a seed chooses between.
enum class Aspect : uint8_t { Portrait, Square, Landscape, Seeded, Fill };
inline constexpr std::string_view kAspectNames = "portrait square landscape seeded fill";

/// A sky holds any number of these, so each is a bit.
enum Celestial : uint16_t {
  Comet = 1 << 0,
  Eclipse = 1 << 1,
  UltraEclipse = 1 << 2,
  Moon = 1 << 3,
  Planet = 1 << 4,
  Orbit = 1 << 5,
  MeteorShower = 1 << 6,
  Quasar = 1 << 7,
  Nova = 1 << 8,
  Rapture = 1 << 9,
  Nebula = 1 << 10,
  Constellation = 1 << 11,
};
inline constexpr int kCelestialCount = 12;
inline constexpr std::string_view kCelestialNames =
    "comet eclipse ultra-eclipse moon planet orbit meteor-shower quasar nova rapture nebula "
    "constellation";

}  // namespace backlit::lattice
