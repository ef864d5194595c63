// The parts of the page that do not change: the example pages, and what the library promises.
import { ArrowUpRight, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSightings } from './use-sightings.ts';

const EXAMPLES = [
  {
    folder: 'product',
    name: 'A product page',
    about: 'It fades into a light page, and changes palette as you scroll.',
  },
  { folder: 'hero', name: 'A hero', about: 'One script tag, behind a headline.' },
  { folder: '404', name: 'A 404 page', about: 'The scene shows only through the digits.' },
  { folder: 'header', name: 'A header', about: 'The element, with a nav bar in front.' },
  { folder: 'theme-switch', name: 'An npm app', about: 'Its colours follow a theme switch.' },
];

const PROMISES = [
  {
    name: 'It keeps out of the way',
    about:
      'A scene is simulated and drawn in a worker. It stops when it is out of view, and draws less on a device that struggles.',
  },
  {
    name: 'It wears your colours',
    about:
      'Every colour takes what CSS takes, variables included, and follows it live. A light page gets a palette of its own.',
  },
  {
    name: 'It minds its visitors',
    about:
      'It has a pause button, obeys reduced motion, calms behind your text, and leaves a still where it cannot run.',
  },
];

/** A browser's own lazy loading starts so early that it would slow the first screen. */
function Preview({ url, name }: { url: string; name: string }): ReactNode {
  const [sightings, ref] = useSightings();
  return (
    <div className="window" ref={ref}>
      {sightings > 0 && <iframe src={url} title={name} scrolling="no" />}
    </div>
  );
}

export function Examples(): ReactNode {
  return (
    <section className="chapter" id="examples" aria-labelledby="examples-title">
      <div className="lead">
        <h2 id="examples-title">Pages to start from</h2>
        <p>
          Each is running here, and each downloads with all that it needs. Change the words and ship
          it.
        </p>
      </div>
      <ul className="examples">
        {EXAMPLES.map(({ folder, name, about }) => (
          <li key={folder}>
            <Preview url={`examples/${folder}/`} name={name} />
            <div className="legend">
              <a href={`examples/${folder}/`}>
                <b>{name}</b>
                <span>{about}</span>
                <ArrowUpRight />
              </a>
              <a
                className="button"
                href={`downloads/backlit-${folder}-example.zip`}
                download
                aria-label={`Download: ${name}`}
              >
                <Download />
                Download
              </a>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Promises(): ReactNode {
  return (
    <div className="chapter promises">
      {PROMISES.map(({ name, about }) => (
        <div key={name}>
          <h2>{name}</h2>
          <p>{about}</p>
        </div>
      ))}
    </div>
  );
}
