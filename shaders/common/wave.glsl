// A triangle wave: 1 at each whole number, and 0 half way between.
#define triangleWave(turns) abs(fract(turns) * 2.0 - 1.0)
