// Points of the sky add up, so that a crowd of them has a graded core.

const float SKY_DEPTH = 6.0;  // how many whole points the sky's target can hold on a pixel
const float SKY_FULL = 0.6;   // the tone of the sky's own colour; above it, it burns toward white
