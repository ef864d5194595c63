// The code for what is on the stage, in each way into the library.
import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import type { Choices } from '../../page/options.ts';
import { WAYS } from '../snippets.ts';
import { CopyButton } from './copy-button.tsx';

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

export function Code({ choices }: { choices: Choices }): ReactNode {
  return (
    <section className="chapter split" id="code" aria-labelledby="code-title">
      <div className="lead">
        <h2 id="code-title">
          Take it <em>with you</em>
        </h2>
        <p>
          This is the scene above, as you left it. Only what you changed is written out. Drop the
          seed, and every visitor gets a picture of their own.
        </p>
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
