// The constellation's step as tuned JavaScript: typed arrays, stars kept in cell order, and the same
// neighbour list as ours, which a counting-sort grid renews only when a pair could have been missed.
// It runs in a page, so it stands alone.
export function stepInJavaScript({ count, radius, halfHeight, linksPerStar, steps }) {
  const volume = 2 * Math.PI * radius * radius * halfHeight;
  const distance = Math.cbrt((3 * linksPerStar * volume) / (4 * Math.PI * count));
  const stride = (0.05 * Math.cbrt(volume / count)) / 60;
  const skin = 0.1 * Math.cbrt(volume / count);
  const reach = distance + skin;
  let places = new Float32Array(3 * count);
  let speeds = new Float32Array(3 * count);
  let sparePlaces = new Float32Array(3 * count);
  let spareSpeeds = new Float32Array(3 * count);
  for (let at = 0; at < 3 * count; at += 3) {
    const [away, angle] = [radius * Math.sqrt(Math.random()), 2 * Math.PI * Math.random()];
    const height = halfHeight * (2 * Math.random() - 1);
    places.set([away * Math.cos(angle), height, away * Math.sin(angle)], at);
    for (let axis = 0; axis < 3; axis++) speeds[at + axis] = stride * (Math.random() - 0.5);
  }

  const row = Math.ceil((2 * radius) / reach) + 3;
  const layer = row * (Math.ceil((2 * halfHeight) / reach) + 3);
  const starts = new Int32Array(layer * row + 1);
  const cells = new Int32Array(count);
  const sortedCells = new Int32Array(count);
  const rowsAhead = Int32Array.of(0, row, layer - row, layer, layer + row);
  const candidates = new Int32Array(16 * count);
  const links = new Int32Array(16 * count);

  function drift(places, speeds) {
    for (let star = 0, at = 0; star < count; star++, at += 3) {
      const x = (places[at] += speeds[at]);
      const y = (places[at + 1] += speeds[at + 1]);
      const z = (places[at + 2] += speeds[at + 2]);
      const squared = x * x + z * z;
      if (squared > radius * radius) {
        const bounce = (2 * Math.max(speeds[at] * x + speeds[at + 2] * z, 0)) / squared;
        speeds[at] -= bounce * x;
        speeds[at + 2] -= bounce * z;
      }
      if (Math.abs(y) > halfHeight && y * speeds[at + 1] > 0) speeds[at + 1] *= -1;
    }
  }

  function sort(places, speeds, toPlaces, toSpeeds) {
    const perCell = 1 / reach;
    starts.fill(0);
    for (let star = 0, at = 0; star < count; star++, at += 3) {
      const cell =
        (((places[at] + radius) * perCell) | 0) +
        (((places[at + 1] + halfHeight) * perCell) | 0) * row +
        (((places[at + 2] + radius) * perCell) | 0) * layer;
      starts[(cells[star] = cell + 1 + row + layer)]++;
    }
    for (let cell = 1; cell < starts.length; cell++) starts[cell] += starts[cell - 1];
    for (let star = count - 1; star >= 0; star--) {
      const sorted = --starts[cells[star]];
      sortedCells[sorted] = cells[star];
      for (let axis = 0; axis < 3; axis++) {
        toPlaces[3 * sorted + axis] = places[3 * star + axis];
        toSpeeds[3 * sorted + axis] = speeds[3 * star + axis];
      }
    }
  }

  function search(places) {
    const limit = reach * reach;
    let length = 0;
    for (let star = 0; star < count; star++) {
      const x = places[3 * star];
      const y = places[3 * star + 1];
      const z = places[3 * star + 2];
      for (let run = 0; run < 5; run++) {
        const middle = sortedCells[star] + rowsAhead[run];
        const end = starts[middle + 2];
        for (let other = run ? starts[middle - 1] : star + 1; other < end; other++) {
          const across = places[3 * other] - x;
          const up = places[3 * other + 1] - y;
          const deep = places[3 * other + 2] - z;
          if (across * across + up * up + deep * deep < limit) {
            candidates[length++] = star;
            candidates[length++] = other;
          }
        }
      }
    }
    return length;
  }

  function sift(places, end) {
    const limit = distance * distance;
    let length = 0;
    for (let at = 0; at < end; at += 2) {
      const star = (links[length] = candidates[at]);
      const other = (links[length + 1] = candidates[at + 1]);
      const across = places[3 * other] - places[3 * star];
      const up = places[3 * other + 1] - places[3 * star + 1];
      const deep = places[3 * other + 2] - places[3 * star + 2];
      length += 2 * (across * across + up * up + deep * deep < limit);
    }
    return length / 2;
  }

  let travel = skin;
  let listed;
  let found;
  const times = [0, 1, 2].map(() => {
    const start = performance.now();
    for (let step = 0; step < steps; step++) {
      drift(places, speeds);
      travel += stride;
      if (2 * travel >= skin) {
        sort(places, speeds, sparePlaces, spareSpeeds);
        [places, sparePlaces, speeds, spareSpeeds] = [sparePlaces, places, spareSpeeds, speeds];
        listed = search(places);
        travel = 0;
      }
      found = sift(places, listed);
    }
    return (performance.now() - start) / steps;
  });
  return { stepMs: times.sort((first, second) => first - second)[1], links: found };
}
