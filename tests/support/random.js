// Seeded choices for property tests (the Park-Miller generator).
export function seeded(seed) {
  let state = (seed * 7919 + 104729) % 2147483647;
  const next = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const pick = (items) => items[Math.floor(next() * items.length)];
  return { next, pick, between: (low, high) => low + (high - low) * next() };
}
