// The dialog that saves the scene as a picture or a video. A recording goes on while it is closed.
import { Download, X } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Button, Dialog, DialogTrigger, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { ExportForm, type Settings, type Subject } from './export-form.tsx';
import { useJob } from './use-job.ts';

interface Props extends Subject {
  isOpen: boolean;
  setOpen(isOpen: boolean): void;
}

export function Export({ isOpen, setOpen, ...subject }: Props): ReactNode {
  const [settings, setSettings] = useState<Settings>({
    format: 'PNG',
    sizes: {},
    rates: {},
    seconds: '6',
    loops: true,
  });
  const job = useJob();
  const { share, failure } = job;
  useEffect(() => {
    if (failure) setOpen(true);
  }, [failure]);

  function change(changes: Partial<Settings>): void {
    if (failure) job.cancel();
    setSettings({ ...settings, ...changes });
  }

  return (
    <DialogTrigger isOpen={isOpen} onOpenChange={setOpen}>
      <Button className="button quiet">
        <Download />
        <span>{share === undefined ? 'Export' : `Export ${Math.floor(share * 100)}%`}</span>
      </Button>
      <ModalOverlay className="veil" isDismissable={share === undefined}>
        <Modal className="sheet">
          <Dialog>
            <div className="heading">
              <Heading slot="title">Export</Heading>
              <Button className="icon" slot="close" aria-label="Close">
                <X />
              </Button>
            </div>
            <ExportForm {...subject} {...{ settings, change, job }} />
          </Dialog>
        </Modal>
      </ModalOverlay>
    </DialogTrigger>
  );
}
