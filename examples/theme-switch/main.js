// A clock on a background whose colours are CSS variables. The switch changes only the CSS.
import { mount } from 'backlit';

mount('main', {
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
for (const choice of document.getElementsByName('theme')) {
  if (choice.value === localStorage.getItem(THEME_KEY)) choice.checked = true;
  choice.addEventListener('change', () => localStorage.setItem(THEME_KEY, choice.value));
}
