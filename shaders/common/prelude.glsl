// Stands in front of every shader. Program::use sets these uniforms.
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp isampler2D;
precision highp usampler2D;

uniform vec2 boxSize;      // CSS pixels
uniform float pixelRatio;  // device pixels per CSS pixel
uniform float onLight;     // 1 over a light backdrop, else 0
uniform float addsLight;   // 1 where colour may exceed alpha, else 0

const vec3 LUMINANCE = vec3(0.2126, 0.7152, 0.0722);  // weights of linear red, green and blue
