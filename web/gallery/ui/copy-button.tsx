// A button that copies, and says whether it did.
import { Check } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Button } from 'react-aria-components';

const SAY_MS = 2000;
const COPIED = 'Copied';

interface Props {
  className: string;
  icon: ReactNode;
  label: string;
  text(): string;
}

export function CopyButton({ className, icon, label, text }: Props): ReactNode {
  const [outcome, setOutcome] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(setOutcome, SAY_MS, undefined);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text());
      setOutcome(COPIED);
    } catch {
      setOutcome('The browser refused');
    }
  }

  return (
    <Button className={`${className} copy`} onPress={copy}>
      {outcome === COPIED ? <Check /> : icon}
      <span aria-live="polite">{outcome ?? label}</span>
    </Button>
  );
}
