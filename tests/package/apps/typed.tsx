// Must compile, with each expected error being one.
import { type Background, mount, type Options, type Stats } from 'backlit';
import 'backlit/element';
import { Backlit } from 'backlit/react';
import { useRef } from 'react';

const stars = mount('#hero', { scene: 'constellation', count: 400, preset: 'ember', seed: 7 });
export const stats: Promise<Stats> = stars.stats();
export const anyScene: Background = stars;
export const fromElement = document.querySelector('backlit-scene')?.controller?.ready;
export const later = (options: Options) => mount(document.body, options);

anyScene.set({ count: 3 });
stars.set({ colors: ['teal', 'var(--accent)'] });
stars.set({ opacity: 0.5, fade: ['top', 'left'], fadeSize: 0.2, grain: 0.1, fontWeight: 600 });
// @ts-expect-error No such side.
stars.set({ fade: 'middle' });
stars.set({ count: null, speed: 0.5 });
stars.set({ speed: 2 }, { duration: 600 });
// @ts-expect-error A duration is not an option.
stars.set({ duration: 600 });
stars.set({ scene: 'anodize', order: 'gbr' });
// @ts-expect-error An option of another scene.
stars.set({ order: 'gbr' });
// @ts-expect-error An option of the scene that is being left.
stars.set({ scene: 'anodize', count: 3 });
// @ts-expect-error No such scene.
mount('#hero', { scene: 'fog' });
// @ts-expect-error A scene is required.
mount('#hero', { speed: 1 });
// @ts-expect-error A preset of another scene.
mount('#hero', { scene: 'anodize', preset: 'ember' });
// @ts-expect-error The wrong type.
mount('#hero', { scene: 'constellation', count: 'many' });

export function Hero() {
  const handle = useRef<Background<'anodize'>>(null);
  const anyHandle = useRef<Background>(null);
  return (
    <Backlit
      scene="anodize"
      duration={600}
      order="gbr"
      ref={handle}
      className="hero"
      aria-label="Hero"
    >
      <Backlit
        scene="constellation"
        colors="teal, gold"
        ref={anyHandle}
        onClick={(event) => event.clientX}
      />
      {/* @ts-expect-error An option of another scene. */}
      <Backlit scene="anodize" count={3} />
    </Backlit>
  );
}
