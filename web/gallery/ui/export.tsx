// The dialog that saves the scene as a PNG or a GIF.
import { Download, X } from 'lucide-react';
import { type FormEvent, type ReactNode, type RefObject, useEffect, useState } from 'react';
import { Button, Dialog, DialogTrigger, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { ProgressBar, ToggleButton, ToggleButtonGroup } from 'react-aria-components';
import { messageOf } from '../../common/errors.ts';
import type { Size } from '../../engine/protocol.ts';
import type { Background } from '../../mount/types.ts';
import type { Choices } from '../../options/catalog.ts';

const SIZES = {
  PNG: { HD: [1920, 1080], '4K': [3840, 2160], Phone: [1290, 2796], Card: [1200, 630] },
  GIF: { Small: [480, 270], Large: [800, 450], Square: [480, 480], Banner: [900, 300] },
} satisfies Record<string, Record<string, Size>>;
type Format = keyof typeof SIZES;

const ABOUT: Record<Format, string> = {
  PNG: 'This moment, drawn afresh at the size that you ask for.',
  GIF: 'From this moment on. Each frame is drawn at its exact time, however long that takes.',
};
const MAX_SIDE: Record<Format, number> = { PNG: 8192, GIF: 2048 };
const MAX_SECONDS = 30;
/** Those that a GIF, which counts in hundredths of a second, can keep exactly. */
const FRAME_RATES = ['10', '20', '25', '50'];

interface SegmentsProps<Name> {
  label: string;
  names: Name[];
  chosen: Name | undefined;
  choose(name: Name): void;
}

function Segments<Name extends string>(props: SegmentsProps<Name>): ReactNode {
  const { label, names, chosen, choose } = props;
  return (
    <ToggleButtonGroup
      className="segments"
      aria-label={label}
      selectedKeys={chosen ? [chosen] : []}
    >
      {names.map((name) => (
        <ToggleButton key={name} id={name} onPress={() => choose(name)}>
          {name}
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
}

interface AmountProps {
  label: string;
  max: number;
  value: string;
  set(value: string): void;
}

function Amount({ label, max, value, set }: AmountProps): ReactNode {
  return (
    <label className="amount">
      {label}
      <input
        type="number"
        required
        min={1}
        max={max}
        value={value}
        onChange={(event) => set(event.target.value)}
      />
    </label>
  );
}

function save(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads the file only after its visitor has agreed to the download.
  setTimeout(URL.revokeObjectURL, 60_000, href);
}

interface Subject {
  choices: Choices;
  background: Background | undefined;
  host: RefObject<HTMLElement | null>;
}

function Form({ choices, background, host, format }: Subject & { format: Format }): ReactNode {
  const sizes: Record<string, Size> = SIZES[format];
  const [[width = '', height = ''], setSize] = useState(Object.values(sizes)[0]!.map(String));
  const [seconds, setSeconds] = useState('4');
  const [fps, setFps] = useState('25');
  const [job, setJob] = useState<AbortController>();
  const [share, setShare] = useState(0);
  const [failure, setFailure] = useState('');
  useEffect(() => () => job?.abort(), [job]);

  async function make(signal: AbortSignal): Promise<Blob> {
    if (format === 'PNG') return background!.snapshot({ width: +width, height: +height });
    const [{ recordGif }, { time }] = await Promise.all([import('../gif.ts'), background!.stats()]);
    const stage = host.current!.getBoundingClientRect();
    const box: Size = [stage.width, stage.height];
    const pixels: Size = [+width, +height];
    const recording = { choices, box, pixels, start: time, seconds: +seconds, fps: +fps };
    return recordGif(recording, setShare, signal);
  }

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (job) return;
    const started = new AbortController();
    setJob(started);
    setShare(0);
    setFailure('');
    try {
      const file = await make(started.signal);
      started.signal.throwIfAborted();
      save(file, `${choices.scene}-${width}x${height}.${format.toLowerCase()}`);
    } catch (error) {
      if (!started.signal.aborted) setFailure(messageOf(error));
    }
    setJob((current) => (current === started ? undefined : current));
  }

  const max = MAX_SIDE[format];
  return (
    <form onSubmit={submit}>
      <p className="note">{ABOUT[format]}</p>
      <Segments
        label="Size"
        names={Object.keys(sizes)}
        chosen={Object.keys(sizes).find((name) => `${sizes[name]}` === `${width},${height}`)}
        choose={(name) => setSize(sizes[name]!.map(String))}
      />
      <div className="pair">
        <Amount label="Width" max={max} value={width} set={(next) => setSize([next, height])} />
        <Amount label="Height" max={max} value={height} set={(next) => setSize([width, next])} />
      </div>
      {format === 'GIF' && (
        <div className="pair">
          <Amount label="Seconds" max={MAX_SECONDS} value={seconds} set={setSeconds} />
          <div className="amount">
            <span aria-hidden>Frames a second</span>
            <Segments label="Frames a second" names={FRAME_RATES} chosen={fps} choose={setFps} />
          </div>
        </div>
      )}
      {failure && (
        <p className="refusal" role="alert">
          {failure}
        </p>
      )}
      <div className="finish">
        {job && (
          <ProgressBar
            className="progress"
            aria-label="Drawing"
            value={share * 100}
            isIndeterminate={format === 'PNG'}
          >
            <span style={{ scale: `${share} 1` }} />
          </ProgressBar>
        )}
        <button
          className={job ? 'button' : 'button primary'}
          onClick={(event) => {
            if (!job) return;
            event.preventDefault();
            setJob(undefined);
          }}
        >
          {job ? 'Cancel' : `Save ${format}`}
        </button>
      </div>
    </form>
  );
}

interface Props extends Subject {
  isOpen: boolean;
  setOpen(isOpen: boolean): void;
}

export function Export({ isOpen, setOpen, ...subject }: Props): ReactNode {
  const [format, setFormat] = useState<Format>('PNG');
  return (
    <DialogTrigger isOpen={isOpen} onOpenChange={setOpen}>
      <Button className="button quiet">
        <Download />
        <span>Export</span>
      </Button>
      <ModalOverlay className="veil" isDismissable>
        <Modal className="sheet">
          <Dialog>
            <div className="heading">
              <Heading slot="title">Export</Heading>
              <Segments<Format>
                label="Format"
                names={['PNG', 'GIF']}
                chosen={format}
                choose={setFormat}
              />
              <Button className="icon" slot="close" aria-label="Close">
                <X />
              </Button>
            </div>
            <Form key={format} format={format} {...subject} />
          </Dialog>
        </Modal>
      </ModalOverlay>
    </DialogTrigger>
  );
}
