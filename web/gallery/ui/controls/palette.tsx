// A palette: its colours as text, a swatch for each, and a few palettes to start from.
import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from 'react-aria-components';
import { MAX_COLORS, splitColors } from '../../../palette/list.ts';
import { Swatch } from './color.tsx';
import type { FieldProps } from './field.ts';
import { WordsField } from './words.tsx';

const STARTERS = {
  Lagoon: ['#0fb5ae', '#2f6df6'],
  Iris: ['#6757f5', '#f06bc4', '#5cc8ff'],
  Apricot: ['#ff7a45', '#ffc04d', '#f0457a'],
  Meadow: ['#1fa971', '#b7e34a'],
  Slate: ['#64748b'],
};
/** What the plus button adds, in turn. */
const SPARES = [...STARTERS.Iris, ...STARTERS.Apricot, ...STARTERS.Meadow];

export function PaletteField(props: FieldProps): ReactNode {
  const colors = splitColors(`${props.value ?? ''}`);
  const isFull = colors.length >= MAX_COLORS;
  const submit = (list: string[]): void => props.submit(list.join(', ') || null);
  const add = (): unknown => isFull || submit([...colors, SPARES[colors.length]!]);
  const type: FieldProps['submit'] = (text) => {
    const typed = `${text ?? ''}`;
    if (props.accepts(typed)) submit(splitColors(typed));
    else props.submit(typed);
  };

  return (
    <>
      <WordsField {...props} submit={type} />
      <div className="palette">
        <div className="swatches">
          {colors.map((color, place) => (
            <Swatch
              key={place}
              label={`color ${place + 1}`}
              value={color}
              pick={(picked) => submit(colors.map((old, at) => (at === place ? picked : old)))}
            />
          ))}
          {!colors.length && (
            <span className="note" onClick={add}>
              Draw it in your own colours
            </span>
          )}
          <button
            className="step"
            aria-label="Remove the last color"
            aria-disabled={!colors.length}
            onClick={() => colors.length && submit(colors.slice(0, -1))}
          >
            <Minus />
          </button>
          <button className="step" aria-label="Add a color" aria-disabled={isFull} onClick={add}>
            <Plus />
          </button>
        </div>
        <div className="starters">
          {Object.entries(STARTERS).map(([name, list]) => (
            <Button key={name} aria-label={`${name} palette`} onPress={() => submit(list)}>
              {list.map((color) => (
                <span key={color} style={{ backgroundColor: color }} />
              ))}
            </Button>
          ))}
        </div>
      </div>
    </>
  );
}
