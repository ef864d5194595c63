// Random bits from a whole number, by xorshifts and multiplications (MurmurHash3's finaliser).
uint hash(uint value) {
  value = (value ^ (value >> 16)) * 0x85ebca6bu;
  value = (value ^ (value >> 13)) * 0xc2b2ae35u;
  return value ^ (value >> 16);
}

// Four numbers from 0 to 1, a byte of the bits each.
vec4 unpackBytes(uint bits) {
  return vec4(ivec4(uvec4(bits) >> uvec4(0, 8, 16, 24) & 255u)) / 255.0;
}
