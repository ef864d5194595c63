// A colour: any CSS colour as text, and a swatch that opens a picker.
import type { ReactNode } from 'react';
import { Button, type Color, ColorArea, ColorPicker, ColorSlider } from 'react-aria-components';
import { ColorThumb, Dialog, DialogTrigger, Popover, SliderTrack } from 'react-aria-components';
import { rgbaOf } from '../../color.ts';
import type { FieldProps } from './field.ts';
import { WordsField } from './words.tsx';

function toHex(color: string): string {
  const bytes = rgbaOf(color).map((level) => Math.round(level * 255));
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

export function ColorField(props: FieldProps): ReactNode {
  const { value, aria, submit } = props;
  const label = aria['aria-label'];

  function pick(color: Color): void {
    const alpha = color.getChannelValue('alpha');
    submit(alpha ? color.toString(alpha < 1 ? 'hexa' : 'hex').toLowerCase() : 'transparent');
  }

  return (
    <div className="color">
      <WordsField {...props} />
      <DialogTrigger>
        <Button className="swatch" aria-label={`Pick ${label}`}>
          <span style={{ backgroundColor: `${value}` }} />
        </Button>
        <Popover className="popover" placement="bottom end">
          <Dialog className="picker" aria-label={label}>
            <ColorPicker defaultValue={toHex(`${value}`)} onChange={pick}>
              <ColorArea
                className="area"
                colorSpace="hsb"
                xChannel="saturation"
                yChannel="brightness"
              >
                <ColorThumb className="lens" />
              </ColorArea>
              {(['hue', 'alpha'] as const).map((channel) => (
                <ColorSlider className="ramp" key={channel} colorSpace="hsb" channel={channel}>
                  <SliderTrack>
                    <ColorThumb className="lens" />
                  </SliderTrack>
                </ColorSlider>
              ))}
            </ColorPicker>
          </Dialog>
        </Popover>
      </DialogTrigger>
    </div>
  );
}
