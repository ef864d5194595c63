// A picture of what the code gives, since the stage is out of view by now.
import { type ReactNode, useEffect, useState } from 'react';
import type { Choices } from '../../options/catalog.ts';
import { optionsOf } from '../choices.ts';
import { withStageCopy } from '../darkroom.ts';
import { groundOf } from '../ground.ts';

const WIDTH = 840;
/** A slider that is being dragged changes the choices many times a second. */
const SETTLE_MS = 200;

/** It is drawn afresh, and not taken from the stage, where the scene is calmed behind the caption. */
export function Keepsake({ choices }: { choices: Choices }): ReactNode {
  const [box, setBox] = useState<Element | null>(null);
  const [isSeen, setSeen] = useState(false);
  const [picture, setPicture] = useState({ of: '', url: '' });
  const options = optionsOf(choices);
  const key = JSON.stringify(options);
  const { page } = groundOf(choices);

  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setSeen(entries.at(-1)!.isIntersecting));
    if (box) observer.observe(box);
    return () => observer.disconnect();
  }, [box]);

  useEffect(() => {
    if (!isSeen || picture.of === key) return;
    const life = new AbortController();
    const timer = setTimeout(() => {
      withStageCopy(options, page, life.signal, (still) => still.snapshot({ width: WIDTH })).then(
        (png) => setPicture({ of: key, url: URL.createObjectURL(png) }),
        () => {},
      );
    }, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      life.abort();
    };
  }, [isSeen, key]);

  useEffect(() => () => URL.revokeObjectURL(picture.url), [picture]);
  return (
    <span className="thumbnail keepsake" ref={setBox}>
      {picture.of === key && <img src={picture.url} alt="" style={{ background: page }} />}
    </span>
  );
}
