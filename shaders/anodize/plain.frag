// The metal with no mask and no `colors`. A software GPU pays for branches that it does not take.
#define PLAIN true
#include "anodize/field.glsl"
