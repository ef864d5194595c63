// What every shader with a `mainImage` is given, a site's or our own. glsl/inputs.hpp sets them.
uniform vec3 iResolution;  // pixels of the target
uniform float iTime;       // too coarse after a day, so our own scenes are given wrapped phases
uniform vec4 iBackground;  // premultiplied
uniform vec2 iPointer;     // eased, from 0 to 1 with y up
uniform float iScroll;     // CSS pixels
