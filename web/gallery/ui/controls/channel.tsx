// What a shader's channel shows: nothing, noise, its own last frame, or a picture.
import type { ReactNode } from 'react';
import { CHANNEL_WORDS } from '../../../options/channels.ts';
import { ChoiceField } from './choice.tsx';
import type { FieldProps } from './field.ts';
import { ImageField } from './image.tsx';

export function ChannelField(props: FieldProps): ReactNode {
  const { option, value, submit } = props;
  const isPicture = `${value}`.startsWith('data:');
  return (
    <div className="channel">
      <ChoiceField
        {...props}
        option={{ ...option, choices: ['none', ...CHANNEL_WORDS] }}
        value={isPicture ? 'picture' : (value ?? 'none')}
        submit={(word) => submit(word === 'none' ? null : word)}
      />
      <ImageField {...props} value={isPicture ? value : undefined} />
    </div>
  );
}
