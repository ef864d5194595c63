// The peers from npm, as contenders for the harness. Each counts the frames that it draws itself.

/** How many lines a Canvas 2D peer draws in a frame, to show that its work is equal to ours. */
async function countCanvasLinks() {
  let lines = 0;
  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    prototype.lineTo = () => lines++;
  }
  const first = window.countFrames();
  while (window.countFrames() === first) await new Promise(requestAnimationFrame);
  return Math.round(lines / (window.countFrames() - first));
}

/** The distance at which points spread over the page have this many links each, on average. */
export function linkDistance(count, linksPerPoint, [width, height] = [1280, 720]) {
  return Math.sqrt((linksPerPoint * width * height) / (Math.PI * count));
}

export function particlesJs(count, distance) {
  return {
    scripts: ['/node_modules/particles.js/particles.js'],
    countLinks: countCanvasLinks,
    argument: { count, distance },
    start({ count, distance }) {
      document.querySelector('#host').style.background = '#05070f';
      window.particlesJS('host', {
        particles: {
          number: { value: count, density: { enable: false } },
          size: { value: 1.5 },
          line_linked: { enable: true, distance, color: '#8fb4ff', opacity: 0.6, width: 1 },
          move: { enable: true, speed: 0.5, out_mode: 'bounce' },
        },
        interactivity: { events: { onhover: { enable: false }, onclick: { enable: false } } },
      });
      const { fn } = window.pJSDom[0].pJS;
      const draw = fn.particlesDraw;
      let frames = 0;
      fn.particlesDraw = () => (frames++, draw());
      window.countFrames = () => frames;
    },
  };
}

/** With no `distance` there are no links. `changes` replace its options for the particles. */
export function tsParticles(count, distance, changes) {
  return {
    scripts: ['/node_modules/@tsparticles/slim/tsparticles.slim.bundle.min.js'],
    countLinks: countCanvasLinks,
    argument: { count, distance, changes },
    async start({ count, distance, changes }) {
      // It clears its canvas once a frame.
      const { clearRect } = CanvasRenderingContext2D.prototype;
      let frames = 0;
      for (const type of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
        const clear = type === CanvasRenderingContext2D ? clearRect : type.prototype.clearRect;
        type.prototype.clearRect = function (...area) {
          frames++;
          clear.apply(this, area);
        };
      }
      window.countFrames = () => frames;
      document.querySelector('#host').style.background = '#05070f';
      await window.loadSlim(window.tsParticles);
      await window.tsParticles.load({
        id: 'host',
        options: {
          fullScreen: false,
          particles: {
            number: { value: count },
            size: { value: 1.5 },
            links: { enable: distance > 0, distance, color: '#8fb4ff', opacity: 0.6, width: 1 },
            move: { enable: true, speed: 0.25, outModes: 'bounce' },
            ...changes,
          },
        },
      });
    },
  };
}

/** `effect` is `net`, `fog` and so on. */
export function vanta(effect) {
  return {
    scripts: [
      '/node_modules/three/build/three.min.js',
      `/node_modules/vanta/dist/vanta.${effect}.min.js`,
    ],
    argument: effect,
    start(effect) {
      const { renderer } = window.VANTA[effect.toUpperCase()]({ el: '#host' });
      window.countFrames = () => renderer.info.render.frame;
    },
  };
}

/** Vanta NET has 2(n + 1)² points. They are kept as wide as by default, and given as many links. */
export function vantaNet(count, linksPerPoint) {
  const points = Math.round(Math.sqrt(count / 2)) - 1;
  return {
    scripts: vanta('net').scripts,
    argument: { points, linksPerPoint },
    start({ points, linksPerPoint }) {
      const net = window.VANTA.NET({ el: '#host', points, spacing: 150 / points });
      const places = net.points.map(({ position }) => position);
      const gaps = places.flatMap((place, index) => {
        return places.slice(0, index).map((other) => place.distanceTo(other));
      });
      const links = Math.round((places.length * linksPerPoint) / 2);
      net.options.maxDistance = Float32Array.from(gaps).sort()[links];
      window.countFrames = () => net.renderer.info.render.frame;
      window.links = links;
    },
    countLinks: () => window.links,
  };
}

/**
 * One of Paper Shaders, such as `meshGradient`, at one sample a pixel as ours is. Its own default is
 * four. Strings among the `uniforms` are colours.
 */
export function paperShader(name, uniforms) {
  return {
    argument: { name, uniforms },
    async start({ name, uniforms }) {
      const paper = await import('/node_modules/@paper-design/shaders/dist/index.js');
      const source = paper[`${name}FragmentShader`];
      const read = (value) => {
        if (Array.isArray(value)) return value.map(read);
        return typeof value === 'string' ? paper.getShaderColorFromString(value) : value;
      };
      const all = { u_scale: 1, u_fit: 1, u_originX: 0.5, u_originY: 0.5 };
      for (const [key, value] of Object.entries(uniforms)) all[`u_${key}`] = read(value);
      all.u_colorsCount = uniforms.colors.length;
      if (source.includes('u_noiseTexture')) {
        all.u_noiseTexture = paper.getShaderNoiseTexture();
        await all.u_noiseTexture.decode();
      }
      const { drawArrays } = WebGL2RenderingContext.prototype;
      let frames = 0;
      WebGL2RenderingContext.prototype.drawArrays = function (...range) {
        frames++;
        drawArrays.apply(this, range);
      };
      window.countFrames = () => frames;
      new paper.ShaderMount(document.querySelector('#host'), source, all, undefined, 1, 0, 1);
    },
  };
}
