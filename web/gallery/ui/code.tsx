// Every way to take what is on the stage to a site: a download, code to paste, and an error page.
import { Download } from 'lucide-react';
import { type FormEvent, type ReactNode, useEffect, useState } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import type { Background } from '../../mount/types.ts';
import type { Choices } from '../../options/catalog.ts';
import { type Face, faceOf, familiesOf } from '../lettering.ts';
import { playing, WAYS } from '../snippets.ts';
import { ErrorPageForm } from './error-page-form.tsx';
import { Caution, Failure, SaveButton, Toggle } from './form-parts.tsx';
import { Keepsake } from './keepsake.tsx';
import { Snippet } from './snippet.tsx';
import { useJob } from './use-job.ts';

const ERROR_PAGE = 'Error page';

interface Props {
  choices: Choices;
  background: Background | undefined;
  /** Why the stage's picture cannot be made again from its options, if it cannot. */
  drift?: string;
}

function useFace(choices: Choices): Face | undefined {
  const [face, setFace] = useState<Face>();
  const { text, font } = choices.given;
  useEffect(() => {
    let isCurrent = true;
    // A font that cannot be had is not on the stage either.
    void faceOf(familiesOf(choices))
      .catch(() => undefined)
      .then((found) => isCurrent && setFace(found));
    return () => void (isCurrent = false);
  }, [!text, font]);
  return face;
}

export function Code({ choices: staged, background, drift }: Props): ReactNode {
  const [wantsStill, setWantsStill] = useState(false);
  const isStill = wantsStill && !!staged.given.paused;
  const choices = isStill ? staged : playing(staged);
  const face = useFace(choices);
  const job = useJob();

  function download(event: FormEvent): void {
    event.preventDefault();
    job.start(async () => {
      const { zipStarter } = await import('../starter.ts');
      return zipStarter({ choices, face: await faceOf(familiesOf(choices)) });
    });
  }

  return (
    <section className="chapter split" id="code" aria-labelledby="code-title">
      <div className="lead">
        <h2 id="code-title">Take it with you</h2>
        <p>
          This is the scene as you left it, with nothing to compile. Drop the seed, and every
          visitor gets a picture of their own. <a href="docs/">The manual</a> has the rest.
        </p>
        {background && <Keepsake choices={staged} />}
        <form className="takeaway" onSubmit={download}>
          <SaveButton job={job}>
            <Download />
            Download
          </SaveButton>
          <p className="note">A zip with a working page, and only the files that it needs.</p>
          <Failure job={job} />
          {staged.given.paused && (
            <Toggle
              label="Keep it paused"
              about="The download and the code then show this moment, and do not play."
              isOn={isStill}
              set={setWantsStill}
            />
          )}
          <Caution>{drift}</Caution>
        </form>
      </div>
      <Tabs className="listing">
        <TabList aria-label="Way in" className="segments">
          {[...WAYS.map(({ name }) => name), ERROR_PAGE].map((name) => (
            <Tab key={name} id={name}>
              {name}
            </Tab>
          ))}
        </TabList>
        {WAYS.map((way) => (
          <TabPanel key={way.name} id={way.name}>
            <Snippet way={way} design={{ choices, face }} />
          </TabPanel>
        ))}
        {/* It stays, so that a look at another tab loses nothing that was typed. */}
        <TabPanel id={ERROR_PAGE} shouldForceMount>
          <ErrorPageForm choices={choices} />
        </TabPanel>
      </Tabs>
    </section>
  );
}
