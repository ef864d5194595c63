// The lattice against OBSCVRVM's method on three.js: instanced six-sided cylinders, and a point
// light's cube shadow map. The baseline is handed the very members and sky points that ours draws,
// ready made, and draws no bloom and no antialiasing.
import { setTimeout as sleep } from 'node:timers/promises';
import { emptyCanvas } from './floors.js';
import { backlit, circlePointer, finish, measure, median } from './harness.js';
import { measurePage, measureSteady, printTable, withPage } from './harness.js';

const PIECE = { scene: 'lattice', seed: 6, controls: false };
/** The baseline draws so few frames that it needs longer than the usual measurement. */
const BASELINE_MS = 8000;
const GROWING_FRAMES = 120;
const RUNS = 5;

/** The nodes, members and sky points of the piece, as it uploads them to the GPU. */
function captureGeometry() {
  return withPage({ scripts: ['/dist/backlit.js'] }, (page) => {
    return page.evaluate(async (piece) => {
      const tables = [];
      const { texSubImage2D } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.texSubImage2D = function (...parts) {
        const [, , , row, width, height, format, , heap, start] = parts;
        const length = width * height * (format === this.RGBA ? 4 : 2);
        if (row === 0) tables.push([]);
        for (const value of heap.subarray(start, start + length)) tables.at(-1).push(value);
        texSubImage2D.apply(this, parts);
      };
      await Backlit.mount('#host', { ...piece, worker: false, paused: true }).ready;
      const [nodes, members, points] = tables;
      return { nodes, members, points };
    }, PIECE);
  });
}

/** Runs in the page. Sets `firstFrameMs`. */
function startThree({ nodes, members, points, plays }) {
  const { THREE } = window;
  const start = performance.now();
  const renderer = new THREE.WebGLRenderer();
  renderer.setSize(innerWidth, innerHeight);
  renderer.shadowMap.enabled = true;
  document.querySelector('#host').append(renderer.domElement);
  const reach = (250 * innerWidth) / innerHeight;
  const camera = new THREE.OrthographicCamera(-reach, reach, 250, -250, -2000, 2000);
  const material = new THREE.MeshPhongMaterial();

  const cylinder = new THREE.CylinderGeometry(0.5, 0.5, 1, 6, 1, true);
  const lattice = new THREE.InstancedMesh(cylinder, material, members.length / 2);
  lattice.castShadow = lattice.receiveShadow = true;
  const [from, along, scale] = [0, 0, 0].map(() => new THREE.Vector3());
  const [matrix, turn] = [new THREE.Matrix4(), new THREE.Quaternion()];
  for (let index = 0; index < lattice.count; index++) {
    from.fromArray(nodes, 4 * members[2 * index]);
    along.fromArray(nodes, 4 * members[2 * index + 1]).sub(from);
    const width = Math.max(1.2 - 0.1 * nodes[4 * members[2 * index] + 3], 0.6);
    scale.set(width, along.length(), width);
    from.addScaledVector(along, 0.5);
    turn.setFromUnitVectors(THREE.Object3D.DefaultUp, along.normalize());
    lattice.setMatrixAt(index, matrix.compose(from, turn, scale));
  }

  // One mesh, which is cheaper than OBSCVRVM's instanced triangles.
  const corners = [];
  for (let index = 0; index < points.length; index += 4) {
    const [x, y] = [points[index], points[index + 1]];
    corners.push(x - 0.3, y, -1000, x + 0.3, y, -1000, x, y + 0.45, -1000);
  }
  const sky = new THREE.BufferGeometry();
  sky.setAttribute('position', new THREE.Float32BufferAttribute(corners, 3)).computeVertexNormals();

  const light = new THREE.PointLight();
  light.castShadow = true;
  light.shadow.mapSize.set(2048, 2048);
  light.shadow.bias = -0.000222;
  Object.assign(light.shadow.camera, { near: 200, far: 2000 }).updateProjectionMatrix();
  const scene = new THREE.Scene().add(lattice, new THREE.Mesh(sky, material), light);

  // Reading a pixel waits for the GPU, so that only finished frames are counted.
  const gl = renderer.getContext();
  const pixel = new Uint8Array(4);
  let frames = 0;
  window.countFrames = () => frames;
  (function draw() {
    const angle = Math.PI / 3 - (performance.now() - start) / 1e5;
    light.position.set(0, 700 * Math.sin(angle), 700 * Math.cos(angle));
    renderer.render(scene, camera);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    frames++;
    window.firstFrameMs ??= performance.now() - start;
    if (plays) requestAnimationFrame(draw);
  })();
}

const geometry = await captureGeometry();
const three = (plays) => ({
  scripts: ['/node_modules/three/build/three.min.js'],
  argument: { ...geometry, plays },
  start: startThree,
});

/**
 * This includes fetching and starting the engine. It is given a canvas of the page's own, so that it
 * waits for the GPU just as the baseline does.
 */
const firstFrame = (options) => ({
  scripts: ['/dist/backlit.js'],
  argument: { ...PIECE, quality: 1, ...options },
  async start(options) {
    const start = performance.now();
    const canvas = document.querySelector('#host').appendChild(document.createElement('canvas'));
    canvas.style.cssText = 'width:100%;height:100%;display:block';
    await Backlit.mount(canvas, options).ready;
    const gl = canvas.getContext('webgl2');
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    window.firstFrameMs = performance.now() - start;
  },
});

async function firstFrameMs(contender) {
  const runs = [];
  while (runs.length < RUNS) {
    runs.push(await withPage(contender, (page) => page.evaluate('firstFrameMs')));
  }
  return median(runs);
}

/** The piece grows in first, which is not the work that the baseline does. */
function measureGrown(during) {
  return withPage(backlit(PIECE), async (page) => {
    while ((await page.evaluate('countFrames()')) < GROWING_FRAMES) await sleep(200);
    return measureSteady(page, during);
  });
}

const floor = await measure(emptyCanvas);
const ours = await measureGrown();
const pointed = await measureGrown(circlePointer);
const baseline = await withPage(three(true), (page) => measurePage(page, () => sleep(BASELINE_MS)));
printTable(
  `Lattice: ${geometry.members.length / 2} members at 1280x720`,
  ['', 'fps', "Times the baseline's fps", 'CPU ms a frame', "Times the empty canvas's CPU"],
  Object.entries({
    'Backlit, with the pointer moving': pointed,
    'Backlit at rest, when it mostly dissolves between plates': ours,
    'three.js': baseline,
    'Empty canvas': floor,
  }).map(([name, { fps, totalMs }]) => {
    return [name, fps, fps / baseline.fps, totalMs, totalMs / floor.totalMs];
  }),
);

const firstFrames = {
  'Backlit playing: the sky and two stages, from which it grows': await firstFrameMs(firstFrame()),
  'Backlit paused: the whole piece': await firstFrameMs(firstFrame({ paused: true })),
  'three.js': await firstFrameMs(three(false)),
};
printTable(
  'Lattice: from mount to a finished first frame',
  ['', 'ms', 'Times sooner'],
  Object.entries(firstFrames).map(([name, ms]) => [name, ms, firstFrames['three.js'] / ms]),
);

/** Each run is a new seed, which builds the piece afresh. Memory includes drawing it. */
function measureBuild(stages) {
  const bare = { primitive: 'hexahedron', frame: 'none', explosion: 'none', celestial: 'none' };
  const options = { ...PIECE, ...bare, stages: 'P', paused: true, shadowSize: 0 };
  return withPage(backlit(options, { size: [64, 64], isolated: true }), async (page) => {
    const runs = [];
    while (runs.length < RUNS) {
      const stats = await page.evaluate(
        async ([stages, seed]) => {
          background.set({ stages, seed });
          await background.snapshot();
          return background.stats();
        },
        [stages, runs.length],
      );
      runs.push(stats);
    }
    const { details, memory } = runs.at(-1);
    return [
      stages,
      String(details.members),
      median(runs.map((run) => run.details.buildMs)),
      memory,
    ];
  });
}

const builds = [await measureBuild('TTTTTT'), await measureBuild('TTTTTTTT')];
printTable(
  'Lattice: building a hexahedron',
  ['Stages', 'Members', 'ms', 'Times the first', 'wasm memory, MB'],
  builds.map(([stages, members, ms, bytes]) => {
    return [stages, members, ms, ms / builds[0][2], bytes / 1e6];
  }),
);
await finish();
