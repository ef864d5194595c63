// The page: the studio on the first screen, and then the code and the examples.
import { CodeXml, Link2, X } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { Button } from 'react-aria-components';
import { optionsOf } from '../choices.ts';
import { writeLink } from '../link.ts';
import { Examples, Promises } from './chapters.tsx';
import { Code } from './code.tsx';
import { CopyButton } from './copy-button.tsx';
import { Export } from './export.tsx';
import { Inspector } from './inspector.tsx';
import { ScenePicker } from './pickers.tsx';
import { CAPTION_TEXT, Stage } from './stage.tsx';
import { useBackground } from './use-background.ts';
import { useLink } from './use-link.ts';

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

export function App(): ReactNode {
  const [{ choices, refusals, opened }, change] = useLink();
  const [bare, setBare] = useState(false);
  const [exporting, setExporting] = useState(false);
  const host = useRef<HTMLElement>(null);
  // The calm behind the caption must not be in an exported picture.
  const captioned = !bare && !exporting;
  const keepReadable = captioned ? CAPTION_TEXT : 'none';
  const options = { ...optionsOf(choices), controls: REDUCED_MOTION, keepReadable };
  const background = useBackground(host, options, opened);

  return (
    <>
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
          <CopyButton
            className="button quiet"
            icon={<Link2 />}
            label="Copy link"
            text={() => new URL(writeLink(choices), location.href).href}
          />
          <Export {...{ choices, background, host }} isOpen={exporting} setOpen={setExporting} />
          <a className="button primary" href="#code">
            <CodeXml />
            <span>Get the code</span>
          </a>
        </nav>
      </header>
      <main>
        <div className="studio">
          <Stage
            {...{ choices, change, background, host, captioned, bare, setBare }}
            hasPause={!REDUCED_MOTION}
          />
          <ScenePicker {...{ choices, change }} />
          <Inspector {...{ choices, change, background }} />
        </div>
        <Refusals refusals={refusals} dismiss={() => change({})} />
        <Code {...{ choices, background }} />
        <Examples />
        <Promises />
      </main>
      <footer className="colophon">
        <p>Backlit is C++ and WebGL2, compiled to WebAssembly. It is free under the MIT licence.</p>
        <a href="licenses.txt">Licences</a>
      </footer>
    </>
  );
}
