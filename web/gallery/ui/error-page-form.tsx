// The form that makes a one-file error page of what is on the stage.
import { Copy, Download, Paperclip, X } from 'lucide-react';
import { type FormEvent, type ReactNode, useState } from 'react';
import { Button, FileTrigger } from 'react-aria-components';
import { statusOf, wordingOf } from '../../page/wording.ts';
import { faceOf, familiesOf } from '../lettering.ts';
import type { Choices } from '../../options/catalog.ts';
import { CopyButton } from './copy-button.tsx';
import { Entry, Failure, SaveButton } from './form-parts.tsx';
import { useJob } from './use-job.ts';

interface AttachmentProps {
  label: string;
  accepts: string[];
  file: File | undefined;
  set(file: File | undefined): void;
}

function Attachment({ label, accepts, file, set }: AttachmentProps): ReactNode {
  return (
    <div className="amount" role="group" aria-label={label}>
      <span aria-hidden>{label}</span>
      <div className="attachment">
        <FileTrigger acceptedFileTypes={accepts} onSelect={(files) => set(files?.[0] ?? file)}>
          <Button className="button">
            <Paperclip />
            <span>{file?.name ?? 'Choose a file'}</span>
          </Button>
        </FileTrigger>
        {file && (
          <Button className="icon" aria-label="Remove" onPress={() => set(undefined)}>
            <X />
          </Button>
        )}
      </div>
    </div>
  );
}

export function ErrorPageForm({ choices: staged }: { choices: Choices }): ReactNode {
  const [typed, setTyped] = useState<Record<string, string>>({});
  const [logo, setLogo] = useState<File>();
  const [font, setFont] = useState<File>();
  const [policy, setPolicy] = useState('');
  const job = useJob();

  const { given } = staged;
  const { text = `${given.text ?? (given.mask ? '' : '404')}`, ...rest } = typed;
  const choices = { ...staged, given: { ...given, text: text.trim() } };
  const words = Object.fromEntries(Object.entries(rest).filter(([, value]) => value.trim()));
  const usual = wordingOf({ title: words.title }, choices.given.text);
  const field = (name: string) => ({
    value: typed[name] ?? '',
    placeholder: (usual as Record<string, string>)[name],
    set: (value: string) => setTyped({ ...typed, [name]: value }),
  });

  function submit(event: FormEvent): void {
    event.preventDefault();
    job.start(async () => {
      const { makeErrorPage } = await import('../error-page.ts');
      const face = await faceOf(familiesOf(choices));
      const [file, needed] = await makeErrorPage({ choices, face, words, logo, font });
      setPolicy(needed);
      return file;
    });
  }

  return (
    <form onSubmit={submit}>
      <div className="fields">
        <Entry
          label="Cut-out"
          {...field('text')}
          value={text}
          placeholder={given.mask ? 'The stage’s mask' : 'None: the scene fills the page'}
        />
        <Entry label="Heading" {...field('title')} />
        <Entry label="Message" className="wide" {...field('message')} />
        <Entry label="Link to" {...field('home')} />
        <Entry label="Link’s words" {...field('homeLabel')} />
        <Attachment label="Logo" accepts={['image/*']} file={logo} set={setLogo} />
        <Attachment
          label="Font file"
          accepts={['.woff2', '.woff', '.ttf', '.otf']}
          file={font}
          set={setFont}
        />
      </div>
      <div className="foot">
        {job.failure ? (
          <Failure job={job} />
        ) : (
          <p>
            One file that makes no requests, so it shows while the rest of your site is down.{' '}
            <a href="docs/error-page.html#serving-it">How to serve it</a>
          </p>
        )}
        <SaveButton job={job}>
          <Download />
          Save {statusOf(choices.given.text)}.html
        </SaveButton>
      </div>
      {policy && (
        <div className="foot">
          <p>
            If your site sends a Content Security Policy, the page that you saved needs its own.
          </p>
          <CopyButton className="button" icon={<Copy />} label="Copy policy" text={() => policy} />
        </div>
      )}
    </form>
  );
}
