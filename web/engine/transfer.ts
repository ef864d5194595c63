// Carries the page's settings and pictures into the wasm module, and only those that changed.
import { collect, type Module } from './module.ts';
import type { Picture, Settings } from './protocol.ts';

export function differ(first: unknown, second: unknown): boolean {
  return JSON.stringify(first) !== JSON.stringify(second);
}

export function transferPicture(
  module: Module,
  option: string,
  picture: Picture | undefined,
): void {
  module.bitmaps[option] = picture?.bitmap;
  const { width = 0, height = 0 } = picture?.bitmap ?? {};
  if (option === 'mask') module.setMask(width, height, ...(picture?.region ?? [0, 0, 0, 0]));
  else module.setImage(option, width, height);
}

/**
 * Returns the option and the reason if the scene refuses the settings, and then goes on as it was.
 * Without `old`, everything counts as changed.
 */
export function transferSettings(
  module: Module,
  settings: Settings,
  old: Settings | undefined,
): [option: string, reason: string] | undefined {
  const changed = (...names: (keyof Settings)[]): boolean => {
    return names.some((name) => differ(settings[name], old?.[name]));
  };

  if (changed('values', 'seed', 'box', 'masked')) {
    for (const [name, value] of Object.entries(settings.values)) {
      if (typeof value === 'number') module.setNumber(name, value);
      else if (typeof value === 'string') module.setText(name, value);
      else module.setColor(name, ...value);
    }
    module.setWorld(settings.seed, ...settings.box, settings.masked);
    const [refusal] = Object.entries(collect(module, module.apply));
    if (refusal) return refusal as [string, string];
  }
  if (!old || settings.effect?.[0] !== old.effect?.[0]) module.dropGraphics();
  module.setEffect(...(settings.effect ?? ['', 0, 0]));
  module.setBackground(...settings.background, settings.onLight);
  if (changed('zones', 'box', 'backdrop', 'values', 'effect')) {
    for (const zone of settings.zones) module.addZone(...zone);
    const [red, green, blue] = settings.backdrop;
    module.applyZones(red, green, blue);
  }
  return undefined;
}
