// Finding room beside the page's text.
#include "core/room.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include "core/random.hpp"

namespace backlit {
namespace {

constexpr vec2 kBox{1280, 720};
constexpr Circle kMiddle{.center = {640, 360}, .radius = 300};

TEST_CASE("a circle that is found is in the box, and no point of it is in text") {
  Random random(GENERATE(range(0, 60)));
  const vec2 box(random.uniform(300, 2000), random.uniform(80, 1200));
  std::vector<vec4> text(1 + random.below(2));
  for (vec4& sides : text) {
    const vec2 corner = box * vec2(random.uniform(0, 0.6F), random.uniform(0, 0.6F));
    sides = {corner, corner + (box * vec2(random.uniform(0, 0.4F), random.uniform(0, 0.2F)))};
  }
  const Circle wanted{.center = box / 2.F, .radius = 0.4F * std::min(box.x, box.y)};
  const Circle found = roomFor(wanted, box, text).value_or(Circle{});
  REQUIRE(found.radius > 0);
  CHECK(found.radius <= wanted.radius);
  CHECK(found.center == glm::clamp(found.center, vec2(0), box));
  int clashes = 0;
  for (int sample = 0; sample < 2000; ++sample) {
    const vec2 point = found.center + (found.radius * random.inDisc());
    for (const vec4 sides : text) {
      clashes +=
          int(point.x > sides.x && point.x < sides.z && point.y > sides.y && point.y < sides.w);
    }
  }
  CHECK(clashes == 0);
}

TEST_CASE("a circle stays put unless text crosses it, and has no room on a full page") {
  CHECK(roomFor(kMiddle, kBox, {}) == kMiddle);
  CHECK(roomFor(kMiddle, kBox, std::array{vec4(0, 0, 1280, 50)}) == kMiddle);
  CHECK(!roomFor(kMiddle, kBox, std::array{vec4(40, 40, 1240, 680)}));
}

TEST_CASE("beneath a headline, it leaves room for a button") {
  const Circle found =
      roomFor({.center = {195, 422}, .radius = 150}, {390, 844}, std::array{vec4(20, 60, 370, 400)})
          .value_or(Circle{});
  CHECK(found.center.y - found.radius > 480);
}

TEST_CASE("beside a headline on the left, it keeps its size and goes right") {
  const Circle found =
      roomFor(kMiddle, kBox, std::array{vec4(80, 250, 600, 450)}).value_or(Circle{});
  CHECK(found.radius > 0.95F * kMiddle.radius);
  CHECK(found.center.x > 850);
}

}  // namespace
}  // namespace backlit
