/** Each is also the name of its part, its file here and its shader in shaders/effects. */
export const EFFECTS = ['dither', 'halftone', 'ascii', 'pixelate', 'glass'];
