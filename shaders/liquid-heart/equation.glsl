// Taubin's heart, with y up: ball^3 = offAxis y^3. This file is both C++ and GLSL: heart.hpp and
// heart.glsl each say what FORMULA, Real and Point are, and then include it.

FORMULA Real heartBall(Point point) {
  return (point.x * point.x) + (point.z * point.z * 2.25F) + (point.y * point.y) - 1.0F;
}

FORMULA Real heartOffAxis(Point point) {
  return (point.x * point.x) + (point.z * point.z * 0.1125F);
}

// The equation's cube root, since the polynomial has no gradient round its rim. It is negative
// inside. `root` is the cube root of `heartOffAxis`.
FORMULA Real heartValue(Point point, Real root) {
  return heartBall(point) - (point.y * root);
}

// It is singular on the y axis, unless `root` or `guard` is above zero there.
FORMULA Point heartGradient(Point point, Real root, float guard) {
  Real pinch = point.y / ((root * root) + guard);
  point.x *= 2.0F - (pinch * (2.0F / 3.0F));
  point.y = (2.0F * point.y) - root;
  point.z *= 4.5F - (pinch * 0.075F);
  return point;
}

// Added to `heartOffAxis`, so that the glass has no knife edge in its cleft, and less of a tip.
FORMULA float glassRounding(float height) {
  return 3e-4F + (3e-3F * clamp(height, 0.0F, 1.0F));
}
