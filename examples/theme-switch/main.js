// A clock on a background whose colours are CSS variables. The switch changes only the CSS.
import { mount } from 'backlit';

const background = mount('main', {
  scene: 'led-matrix',
  background: 'var(--page)',
  dimColor: 'var(--accent-low)',
  color: 'var(--accent)',
  hotColor: 'var(--accent-high)',
});

function showTime() {
  const now = new Date();
  document.querySelector('#time').textContent = now.toLocaleTimeString([], {
    hour: '2-digit',
    minute: '2-digit',
    hourCycle: 'h23',
  });
  document.querySelector('#date').textContent = now.toLocaleDateString([], { dateStyle: 'full' });
  setTimeout(showTime, 60_000 - (now % 60_000));
}
showTime();

const THEME_KEY = 'desk-clock-theme';
/** The scene learns of a change of CSS within this many frames. */
const NOTICE_FRAMES = 3;
const root = document.documentElement;

/** Text changes colour at once, and a scene in a worker a little later. This shows both together. */
async function switchTo(theme) {
  localStorage.setItem(THEME_KEY, theme);
  const apply = () => (root.dataset.theme = theme);
  if (!document.startViewTransition) return apply();

  root.classList.add('switching');
  await document.startViewTransition(apply).ready.catch(() => {});
  for (let frame = 0; frame < NOTICE_FRAMES; frame++) await new Promise(requestAnimationFrame);
  // This resolves when the scene has drawn all that it knows of.
  await background.stats();
  if (root.dataset.theme === theme) root.classList.remove('switching');
}

root.dataset.theme = localStorage.getItem(THEME_KEY) ?? 'system';
for (const choice of document.getElementsByName('theme')) {
  choice.checked = choice.value === root.dataset.theme;
  choice.addEventListener('change', () => switchTo(choice.value));
}
