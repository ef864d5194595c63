// The button that copies the link, with a word of warning if that will not give the stage's picture.
import { Link2 } from 'lucide-react';
import { type ReactNode, use } from 'react';
import { Button } from 'react-aria-components';
import type { Choices } from '../../options/catalog.ts';
import { isStill } from '../choices.ts';
import { writeLink } from '../link.ts';
import { CopyButton } from './copy-button.tsx';
import { StageStats } from './use-background.ts';
import type { Dispatch } from './use-gallery.ts';
import { driftOf, type Moment } from './use-moment.ts';

const CHECKING = 'Checking whether a link gives this very picture.';
const HELD = 'Your device asks for reduced motion, so you see a still. For others, the link plays.';

interface Props {
  choices: Choices;
  moment: Moment;
  dispatch: Dispatch;
}

export function Share({ choices, moment, dispatch }: Props): ReactNode {
  const reason = use(StageStats)?.reason;
  const isHeld =
    matchMedia('(prefers-reduced-motion: reduce)').matches && reason?.includes('paused');
  // A link to a scene that plays is to no one moment.
  const differs = isStill(choices) && driftOf(moment, choices.scene);
  const warning =
    differs ||
    ((moment === 'stopping' || moment === 'checking') && CHECKING) ||
    (isHeld && !isStill(choices) && HELD);

  function replay({ target }: { target: Element }): void {
    target.closest('.share')!.querySelector('button')!.focus();
    dispatch({ type: 'replay' });
  }

  return (
    <div className={differs ? 'share differs' : 'share'}>
      <CopyButton
        className="button quiet"
        icon={<Link2 />}
        label="Copy link"
        text={() => new URL(writeLink(choices), location.href).href}
      />
      <div role="status">
        {warning && (
          <div className="popover">
            <p>{warning}</p>
            {differs && (
              <Button className="link" onPress={replay}>
                Show the link’s picture
              </Button>
            )}
          </div>
        )}
      </div>
    </div>
  );
}
