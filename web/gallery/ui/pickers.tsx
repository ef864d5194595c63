// Choosing by eye: the scenes, and one scene's presets, each with its picture.
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { ToggleButton, ToggleButtonGroup } from 'react-aria-components';
import { type Choices, resolve } from '../../options/catalog.ts';
import { sceneNamed, scenes, title } from '../catalog.ts';
import type { Dispatch } from './use-gallery.ts';

const pictures = new Map<string, Promise<string>>();

/** tools/thumbnails.ts takes these. The bundler makes each a file that is fetched on demand. */
async function fetchPicture(scene: string, preset: string): Promise<string> {
  const file = await import(`../thumbnails/${scene}/${preset}.webp`, { with: { type: 'bytes' } });
  return URL.createObjectURL(new Blob([file.default], { type: 'image/webp' }));
}

function Thumbnail({ scene, preset }: { scene: string; preset?: string }): ReactNode {
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    const key = `${scene} ${preset ?? ''}`;
    if (!pictures.has(key)) pictures.set(key, fetchPicture(scene, preset ?? 'default'));
    // Without its picture, a tile still has its name and its colour.
    pictures.get(key)!.then(setUrl, () => pictures.delete(key));
  }, [scene, preset]);
  const backgroundColor = resolve({ scene, given: { preset } }).background as string;
  return (
    <span className="thumbnail" style={{ backgroundColor }}>
      {url && <img src={url} alt="" />}
    </span>
  );
}

interface Props {
  choices: Choices;
  dispatch: Dispatch;
}

export function ScenePicker({ choices, dispatch }: Props): ReactNode {
  const row = useRef<HTMLDivElement>(null);

  // Where the row scrolls, the chosen scene comes to its middle, with its neighbours in sight.
  useEffect(() => {
    const { offsetLeft, offsetWidth } = row.current!.querySelector<HTMLElement>('[data-selected]')!;
    row.current!.scrollTo({ left: offsetLeft - (row.current!.clientWidth - offsetWidth) / 2 });
  }, [choices.scene]);

  return (
    <ToggleButtonGroup
      className="scenes"
      aria-label="Scene"
      selectedKeys={[choices.scene]}
      ref={row}
    >
      {scenes.map(({ name: scene }) => (
        <ToggleButton
          className="tile"
          key={scene}
          id={scene}
          onPress={() => dispatch({ type: 'pick', look: { scene } })}
        >
          <Thumbnail scene={scene} />
          {title(scene)}
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
}

export function PresetPicker({ choices: { scene, given }, dispatch }: Props): ReactNode {
  const { presets } = sceneNamed(scene);
  const chosen = presets.find(({ name }) => name === given.preset);
  return (
    <>
      <ToggleButtonGroup
        className="presets"
        aria-label="Preset"
        selectedKeys={[chosen?.name ?? 'default']}
      >
        {[undefined, ...presets.map(({ name }) => name)].map((preset) => (
          <ToggleButton
            className="tile"
            key={`${scene} ${preset}`}
            id={preset ?? 'default'}
            onPress={() => dispatch({ type: 'pick', look: { scene, preset: preset ?? null } })}
          >
            <Thumbnail scene={scene} preset={preset} />
            {title(preset ?? 'default')}
          </ToggleButton>
        ))}
      </ToggleButtonGroup>
      <p className="note">
        {chosen?.about ?? 'The scene as it comes. Start from any of these, and tune it below.'}
      </p>
    </>
  );
}
