// The four ways in, as pages for the benchmarks. Each page mounts the options in its query string as
// `window.background`, as a site of that kind would.
import { build } from 'esbuild';
import { root } from '../../tools/shell.ts';

const OPTIONS = 'JSON.parse(decodeURIComponent(location.search.slice(1)))';
const APPS = {
  npm: `import { mount } from 'backlit'; window.background = mount('#host', ${OPTIONS});`,
  React: `import { createElement } from 'react';
    import { createRoot } from 'react-dom/client';
    import { Backlit } from 'backlit/react';
    const ref = (handle) => void (window.background ??= handle);
    const props = { ...${OPTIONS}, ref, style: { height: '100%' } };
    createRoot(document.querySelector('#host')).render(createElement(Backlit, props));`,
};

for (const [name, contents] of Object.entries(APPS)) {
  await build({
    stdin: { contents, resolveDir: root },
    outdir: `${root}/build/bench/${name}`,
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
  });
}

function attributes(options, prefix) {
  const pairs = Object.entries(options).filter(([, value]) => value !== undefined);
  return pairs.map(([name, value]) => `${prefix}${name}="${value}"`).join(' ');
}

/** What goes inside the host. */
export function markup(way, options) {
  const keep = (selector) => {
    return `<script>window.background = document.querySelector('${selector}').controller</script>`;
  };
  if (way === 'script tag') {
    return `<script src="/dist/backlit.js" ${attributes(options, 'data-')}></script>${keep('script')}`;
  }
  if (way === 'element') {
    return `<backlit-scene style="height:100%" ${attributes(options, '')}></backlit-scene>
      <script src="/dist/backlit.js"></script>${keep('backlit-scene')}`;
  }
  return `<script type="module" src="/build/bench/${way}/stdin.js"></script>`;
}
