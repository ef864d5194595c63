// The names under which a shader's values travel: see `Uniforms` in cpp/scenes/shader/options.hpp.

export const FIRST_COLOR = 64;
export const COLORS = 8;

export function slotName(slot: number, component = 0): string {
  return `uniforms${String.fromCharCode(48 + slot)}${component}`;
}

export const COLOR_COUNT = /* @__PURE__ */ slotName(FIRST_COLOR + COLORS);
export const REVISION = /* @__PURE__ */ slotName(FIRST_COLOR + COLORS, 1);
