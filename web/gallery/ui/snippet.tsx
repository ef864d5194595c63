// One way into the library: its code, and where to get what that needs.
import { VERSION } from 'built';
import { Copy, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Design, Way } from '../snippets.ts';
import { CopyButton } from './copy-button.tsx';

const TARBALL = `backlit-${VERSION}.tgz`;
const INSTALL = `npm install ./${TARBALL}`;
const TOKENS =
  /(?<remark>\/\*.*?\*\/)|(?<program>(?<=x-fragment">)[^]*?(?=<\/script>)|(?<=source(?:: |=\{))`(?:\\[^]|[^`\\])*`|(?<=source=)"[^"]*")|(?<value>(?<!style=)"[^"\n]*"(?=[\s>])|'(?:\\.|[^'\\\n])*'|\b(?:true|false)\b)|(?<word>[\w-]+)|[^]/g;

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

function Supply({ needs }: Pick<Way, 'needs'>): ReactNode {
  return needs === 'folder' ? (
    <div className="foot">
      <p>
        Unzip the library at the root of your site, so that it has a <code>/backlit/</code> folder.
      </p>
      <a className="button" href={`downloads/backlit-${VERSION}.zip`} download>
        <Download />
        The whole library
      </a>
    </div>
  ) : (
    <div className="foot">
      <p>
        Save{' '}
        <a href={`downloads/${TARBALL}`} download>
          the package
        </a>{' '}
        in your project, and run <code>{INSTALL}</code>
      </p>
      <CopyButton className="button" icon={<Copy />} label="Copy command" text={() => INSTALL} />
    </div>
  );
}

export function Snippet({ way, design }: { way: Way; design: Design }): ReactNode {
  const code = way.code(design);
  return (
    <>
      <pre tabIndex={0}>
        <code>{highlight(code)}</code>
      </pre>
      <div className="foot">
        <p>{way.place}</p>
        <CopyButton
          className="button primary"
          icon={<Copy />}
          label="Copy code"
          text={() => code}
        />
      </div>
      <Supply needs={way.needs} />
    </>
  );
}
