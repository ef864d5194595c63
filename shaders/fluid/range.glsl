// A smoothed leg must lie between 0 and 1, so its way back is a share of this many cells, about
// 0.5.
const float BACK_RANGE = 32.0;
// The density at the top of the table of tones. Its rows go as the root of the density.
const float DENSEST = 2.5;
