// The metal, with any options.
#define PLAIN false
#include "anodize/field.glsl"
