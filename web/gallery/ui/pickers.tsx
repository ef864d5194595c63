// Choosing by eye: the scenes, and one scene's presets, each with a picture that the library draws.
import { type ReactNode, useEffect, useState } from 'react';
import { ToggleButton, ToggleButtonGroup } from 'react-aria-components';
import { type Choices, resolve } from '../../options/catalog.ts';
import { sceneNamed, scenes, title } from '../catalog.ts';
import { untuned } from '../choices.ts';
import { thumbnail } from '../darkroom.ts';
import type { Change } from './use-link.ts';
import { useSightings } from './use-sightings.ts';

function Thumbnail({ scene, preset }: { scene: string; preset?: string }): ReactNode {
  const [url, setUrl] = useState<string>();
  const [sightings, ref] = useSightings();
  const seen = sightings > 0;
  useEffect(() => {
    if (!seen) return;
    const wanted = new AbortController();
    // Without its picture, a tile still has its name and its colour.
    thumbnail(scene, preset, wanted.signal).then(setUrl, () => undefined);
    return () => wanted.abort();
  }, [scene, preset, seen]);
  const backgroundColor = resolve({ scene, given: { preset } }).background as string;
  return (
    <span className="thumbnail" ref={ref} style={{ backgroundColor }}>
      {url && <img src={url} alt="" />}
    </span>
  );
}

interface Props {
  choices: Choices;
  change: Change;
}

export function ScenePicker({ choices, change }: Props): ReactNode {
  function pick(scene: string): void {
    if (scene !== choices.scene) change({ scene, background: null, time: null });
  }
  return (
    <ToggleButtonGroup className="scenes" aria-label="Scene" selectedKeys={[choices.scene]}>
      {scenes.map(({ name }) => (
        <ToggleButton className="tile" key={name} id={name} onPress={() => pick(name)}>
          <Thumbnail scene={name} />
          {title(name)}
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
}

export function PresetPicker({ choices: { scene, given }, change }: Props): ReactNode {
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
            onPress={() => change({ ...untuned(scene), preset: preset ?? null })}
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
