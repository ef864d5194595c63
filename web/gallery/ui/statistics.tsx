// What a running background says about itself.
import { type ReactNode, use } from 'react';
import type { Background } from '../../mount/types.ts';
import { title } from '../catalog.ts';
import { StageStats, useStats } from './use-background.ts';

function figure(value: unknown): string {
  if (typeof value !== 'number') return `${value}`;
  return value.toLocaleString('en-US', { maximumFractionDigits: 2 });
}

function Facts({ facts, className }: { facts: [string, string][]; className: string }): ReactNode {
  return (
    <dl className={className}>
      {facts.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

interface WatchProps {
  background: Background | undefined;
  subject: unknown;
  children: ReactNode;
}

/** Each reading renders only the parts within it that use `StageStats`. */
export function WatchStats({ background, subject, children }: WatchProps): ReactNode {
  return <StageStats value={useStats(background, subject)}>{children}</StageStats>;
}

export function Pulse(): ReactNode {
  const stats = use(StageStats);
  if (!stats) return null;
  const { fps, renderer, threads } = stats;
  if (fps <= 0) return <p className="pulse">{renderer === 'pending' ? 'Loading' : 'Still'}</p>;
  return (
    <p className="pulse live">
      <b>{fps} fps</b>{' '}
      <span>
        {renderer === 'worker' ? 'in a worker' : 'on the page'}
        {threads > 1 && `, on ${threads} threads`}
      </span>
    </p>
  );
}

/** What the seed chose, for a scene that tells. */
export function Features(): ReactNode {
  const features = Object.entries(use(StageStats)?.details.features ?? {});
  if (!features.length) return null;
  return (
    <Facts className="features" facts={features.map(([name, is]) => [title(name), `${is}`])} />
  );
}

export function Statistics(): ReactNode {
  const stats = use(StageStats);
  if (!stats) return null;
  const details = Object.entries(stats.details).filter(([, value]) => typeof value !== 'object');
  const facts: [string, string][] = [
    ['Frame rate', `${stats.fps} fps`],
    ['Step', `${stats.stepMs.toFixed(2)} ms`],
    ['Threads', `${stats.threads}`],
    ['Pixels', `${stats.width}×${stats.height}`],
    ['Quality', `${Math.round(stats.quality * 100)}%`],
    ['Memory', `${(stats.memory / 2 ** 20).toFixed(1)} MB`],
    ...details.map(([name, value]): [string, string] => [title(name), figure(value)]),
  ];
  return (
    <>
      <Facts className="statistics" facts={facts} />
      {stats.renderer !== 'worker' && <p className="note">{stats.reason}</p>}
    </>
  );
}
