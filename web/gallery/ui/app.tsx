// The page: the studio on the first screen, and then the code and the examples.
import { CodeXml, X } from 'lucide-react';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import { Button } from 'react-aria-components';
import { isStill, optionsOf } from '../choices.ts';
import type { State } from '../state.ts';
import { isHeldBack, runnable } from '../work.ts';
import { Examples, Promises } from './chapters.tsx';
import { Code } from './code.tsx';
import { Export } from './export.tsx';
import { Inspector } from './inspector.tsx';
import { ScenePicker } from './pickers.tsx';
import { Bench } from './shader/bench.tsx';
import { useBroughtShaders } from './shader/use-brought-shaders.ts';
import { Share } from './share.tsx';
import { CAPTION_TEXT, Stage } from './stage.tsx';
import { WatchStats } from './statistics.tsx';
import { useBackground } from './use-background.ts';
import { useGallery } from './use-gallery.ts';
import { driftOf, useMoment } from './use-moment.ts';

const MAX_REFUSALS_SHOWN = 3;
/** For these visitors only the library's own button can start a scene, so it takes the place of ours. */
const REDUCED_MOTION = matchMedia('(prefers-reduced-motion: reduce)').matches;

function Refusals({ refusals, dismiss }: { refusals: string[]; dismiss(): void }): ReactNode {
  const more = refusals.length - MAX_REFUSALS_SHOWN;
  return (
    <div role="alert">
      {refusals.length > 0 && (
        <div className="refusals">
          <div>
            {refusals.slice(0, MAX_REFUSALS_SHOWN).map((refusal, index) => (
              <p key={index}>{refusal}</p>
            ))}
            {more > 0 && <p>And {more} more.</p>}
          </div>
          <Button className="icon" aria-label="Dismiss" onPress={dismiss}>
            <X />
          </Button>
        </div>
      )}
    </div>
  );
}

export function App({ first }: { first: State }): ReactNode {
  const [state, dispatch, change] = useGallery(first);
  const { work } = state;
  const choices = useMemo(() => runnable(work), [work]);
  useBroughtShaders(dispatch);
  const [bare, setBare] = useState(false);
  const [exporting, setExporting] = useState(false);
  const host = useRef<HTMLElement>(null);
  const { text, mask } = choices.given;
  // The calm behind the caption must not be in an exported picture.
  const captioned = !exporting && !bare && !text && !mask && !isHeldBack(work);
  const keepReadable = captioned ? CAPTION_TEXT : 'none';
  const options = { ...optionsOf(choices), controls: REDUCED_MOTION, keepReadable };
  const background = useBackground(host, options, state);
  const moment = useMoment(choices, state, dispatch, background, host);
  const drift = driftOf(moment, choices.scene);

  return (
    <WatchStats background={background} subject={choices}>
      <header className="masthead">
        <h1>
          <img src="icon.svg" alt="" width="22" height="22" />
          Backlit
        </h1>
        <p>Animated backgrounds that leave your page’s thread alone.</p>
        <nav aria-label="Page">
          <a className="button quiet wide-only" href="#examples">
            Examples
          </a>
          <a className="button quiet wide-only" href="docs/">
            Manual
          </a>
          <Share choices={work.choices} {...{ moment, dispatch }} />
          <Export {...{ choices, background, drift }} isOpen={exporting} setOpen={setExporting} />
          <a className="button primary" href="#code">
            <CodeXml />
            <span>Get the code</span>
          </a>
        </nav>
      </header>
      <main>
        <div className="studio">
          <Stage
            {...{ state, dispatch, change, host, captioned, bare, setBare }}
            hasPause={!REDUCED_MOTION}
          />
          <ScenePicker {...{ choices, dispatch }} />
          {choices.scene === 'shader' && <Bench {...{ work, change, dispatch }} />}
          <Inspector {...{ work, dispatch, change }} refused={state.refused} />
        </div>
        <Refusals refusals={state.notices} dismiss={() => dispatch({ type: 'dismiss' })} />
        <Code {...{ choices, background }} drift={isStill(choices) ? drift : undefined} />
        <Examples />
        <Promises />
      </main>
      <footer className="colophon">
        <p>Backlit is C++ and WebGL2, compiled to WebAssembly. It is free under the MIT licence.</p>
        <a href="licenses.txt">Licences</a>
      </footer>
    </WatchStats>
  );
}
