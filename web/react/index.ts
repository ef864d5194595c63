'use client';
// `backlit/react`: a <div> with a background mounted behind its children.
import { createElement, forwardRef, useCallback, useEffect } from 'react';
import { useImperativeHandle, useReducer, useRef } from 'react';
import type { AriaAttributes, DOMAttributes, HTMLAttributes, ReactElement, Ref } from 'react';
import { messageOf } from '../common/errors.ts';
import { type Background, mount, type Options, type SceneName } from '../entries/index.ts';
import type { Timing } from '../mount/types.ts';
import { changesBetween } from '../options/pending.ts';

type Values = Record<string, unknown>;

const HOST_PROPS = [
  'children',
  'className',
  'style',
  'id',
  'role',
  'title',
  'lang',
  'dir',
  'hidden',
  'tabIndex',
] as const;

/** The props that go to the <div>. */
export type HostProps = Pick<HTMLAttributes<HTMLDivElement>, (typeof HOST_PROPS)[number]> &
  AriaAttributes &
  Omit<DOMAttributes<HTMLDivElement>, 'dangerouslySetInnerHTML'>;

export type BacklitProps<Scene extends SceneName = SceneName> = Options<Scene> &
  HostProps &
  Timing & {
    /** Receives the handle that `mount` gives. */
    ref?: Ref<Background<NoInfer<Scene>>>;
  };

/** Whatever is not the <div>'s counts as an option, so that a misspelled one gets its message. */
function split(props: Values): [host: Values, options: Values] {
  const host: Values = {};
  const options: Values = {};
  for (const [name, value] of Object.entries(props)) {
    const isHosts = HOST_PROPS.some((each) => each === name) || /^(aria-|data-|on[A-Z])/.test(name);
    (isHosts ? host : options)[name] = value ?? null;
  }
  return [host, options];
}

/** An animated background, with its children in front. Its props are the scene's options. */
export const Backlit = forwardRef<Background | undefined, Values>(function Backlit(props, ref) {
  const { duration, ...rest } = props;
  const [hostProps, options] = split(rest);
  const applied = useRef(options);
  const background = useRef<Background | undefined>(undefined);
  // An unknown scene mounts nothing, so the next scene needs a new attempt.
  const [attempt, retry] = useReducer((count: number) => count + 1, 0);

  // A callback ref runs before any effect, so a parent's effects already find the handle.
  const attach = useCallback(
    (element: HTMLDivElement | null) => {
      background.current?.destroy();
      background.current = undefined;
      try {
        if (element) background.current = mount(element, applied.current as unknown as Options);
      } catch (error) {
        // Thrown on, it would unmount the whole page.
        console.error(messageOf(error));
      }
    },
    [attempt],
  );
  useImperativeHandle(ref, () => background.current, [attach]);

  useEffect(() => {
    const changes = changesBetween(applied.current, options);
    applied.current = options;
    if (background.current && Object.keys(changes).length)
      background.current.set(changes, { duration } as Timing);
    else if ('scene' in changes) retry();
  });

  return createElement('div', { ...hostProps, ref: attach });
}) as <Scene extends SceneName>(props: BacklitProps<Scene>) => ReactElement;
