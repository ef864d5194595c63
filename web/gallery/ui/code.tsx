// The code for what is on the stage, in each way into the library.
import { Copy } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import type { Background } from '../../mount/types.ts';
import type { Choices } from '../../options/catalog.ts';
import { WAYS } from '../snippets.ts';
import { CopyButton } from './copy-button.tsx';
import { useSightings } from './use-sightings.ts';

const KEEPSAKE_WIDTH = 840;
const TOKENS =
  /(?<remark><!--.*-->)|(?<value>"[^"]*"|'(?:\\.|[^'])*'|-?\b\d[\d.]*\b|\b(?:true|false)\b)|(?<word>[\w-]+)|[^]/g;

function highlight(code: string): ReactNode {
  return [...code.matchAll(TOKENS)].map(({ 0: text, groups, index }) => {
    const kind = Object.keys(groups!).find((name) => groups![name]);
    return kind ? (
      <span key={index} className={kind}>
        {text}
      </span>
    ) : (
      text
    );
  });
}

/** A picture of the stage, which is out of view by now. It is taken anew on each return. */
function Keepsake({ background }: { background: Background | undefined }): ReactNode {
  const [sightings, ref] = useSightings();
  const [url, setUrl] = useState('');
  useEffect(() => {
    if (!sightings) return;
    background?.snapshot({ width: KEEPSAKE_WIDTH }).then(
      (png) => setUrl(URL.createObjectURL(png)),
      () => setUrl(''),
    );
  }, [background, sightings]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return (
    <span className="thumbnail keepsake" ref={ref}>
      {url && <img src={url} alt="" />}
    </span>
  );
}

interface Props {
  choices: Choices;
  background: Background | undefined;
}

export function Code({ choices, background }: Props): ReactNode {
  return (
    <section className="chapter split" id="code" aria-labelledby="code-title">
      <div className="lead">
        <h2 id="code-title">Take it with you</h2>
        <p>
          This is the scene as you left it. Only what you changed is written out. Drop the seed, and
          every visitor gets a picture of their own.
        </p>
        <Keepsake background={background} />
      </div>
      <Tabs className="listing">
        <TabList aria-label="Way in" className="segments">
          {WAYS.map(({ name }) => (
            <Tab key={name} id={name}>
              {name}
            </Tab>
          ))}
        </TabList>
        {WAYS.map(({ name, setUp, code }) => (
          <TabPanel key={name} id={name}>
            <pre>
              <code>{highlight(code(choices))}</code>
            </pre>
            <div className="foot">
              <p>{setUp}</p>
              <CopyButton
                className="button primary"
                icon={<Copy />}
                label="Copy code"
                text={() => code(choices)}
              />
            </div>
          </TabPanel>
        ))}
      </Tabs>
    </section>
  );
}
