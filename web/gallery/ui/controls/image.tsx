// An image from the visitor's own device. It goes into the link, and is uploaded nowhere.
import { ImagePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, FileTrigger } from 'react-aria-components';
import { messageOf } from '../../../common/errors.ts';
import { embedImage } from '../../embed-image.ts';
import type { FieldProps } from './field.ts';

export function ImageField({ value, aria, submit, refuse }: FieldProps): ReactNode {
  function take(files: FileList | null): void {
    if (files?.[0]) embedImage(files[0]).then(submit, (error) => refuse(messageOf(error)));
  }
  const action = value ? 'Replace the image' : 'Choose an image';
  return (
    <FileTrigger acceptedFileTypes={['image/*']} onSelect={take}>
      <Button className="file" {...aria} aria-label={`${action} for ${aria['aria-label']}`}>
        {action}
        {value ? <img src={`${value}`} alt="" /> : <ImagePlus />}
      </Button>
    </FileTrigger>
  );
}
