// The sum of the blobs is stored divided by this, since its target may stop at 1.
const float GLOW_RANGE = 3.0;
