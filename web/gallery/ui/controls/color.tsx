// A colour: any CSS colour as text, and a swatch that opens a picker.
import type { ReactNode } from 'react';
import { Button, type Color, ColorArea, ColorPicker, ColorSlider } from 'react-aria-components';
import { ColorThumb, Dialog, DialogTrigger, Popover, SliderTrack } from 'react-aria-components';
import { toHex } from '../../../palette/hex.ts';
import { rgbaOf } from '../../color.ts';
import type { FieldProps } from './field.ts';
import { WordsField } from './words.tsx';

interface SwatchProps {
  label: string;
  value: string;
  pick(color: string): void;
}

export function Swatch({ label, value, pick }: SwatchProps): ReactNode {
  function picked(color: Color): void {
    const alpha = color.getChannelValue('alpha');
    pick(alpha ? color.toString(alpha < 1 ? 'hexa' : 'hex').toLowerCase() : 'transparent');
  }

  return (
    <DialogTrigger>
      <Button className="swatch" aria-label={`Pick ${label}`}>
        <span style={{ backgroundColor: value }} />
      </Button>
      <Popover className="popover" placement="bottom end">
        <Dialog className="picker" aria-label={label}>
          <ColorPicker defaultValue={toHex(rgbaOf(value))} onChange={picked}>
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
  );
}

export function ColorField(props: FieldProps): ReactNode {
  return (
    <div className="color">
      <WordsField {...props} />
      <Swatch label={props.aria['aria-label']} value={`${props.value}`} pick={props.submit} />
    </div>
  );
}
