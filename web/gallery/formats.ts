// What each format of export can hold.
import type { Size } from '../engine/protocol.ts';

export type FormatName = 'PNG' | 'GIF' | 'MP4' | 'WebM';

export interface Format {
  about: string;
  sizes: Record<string, Size>;
  maxSide: number;
  keepsTransparency: boolean;
  /** A still picture has none. */
  motion?: { maxSeconds: number; rates: number[]; usualRate: number };
}

const VIDEO = {
  sizes: { HD: [1920, 1080], '720p': [1280, 720], Phone: [1080, 1920], Square: [1080, 1080] },
  maxSide: 4096,
  motion: { maxSeconds: 60, rates: [24, 30, 60], usualRate: 30 },
} satisfies Partial<Format>;

export const FORMATS: Record<FormatName, Format> = {
  PNG: {
    about: 'This moment, drawn afresh at the size that you ask for.',
    sizes: { HD: [1920, 1080], '4K': [3840, 2160], Phone: [1290, 2796], Card: [1200, 630] },
    maxSide: 8192,
    keepsTransparency: true,
  },
  GIF: {
    about: 'From this moment on, in 256 colours. It plays wherever a picture shows.',
    sizes: { Small: [480, 270], Large: [800, 450], Square: [480, 480], Banner: [900, 300] },
    maxSide: 2048,
    keepsTransparency: false,
    // A GIF counts in hundredths of a second, so these divide 100.
    motion: { maxSeconds: 30, rates: [10, 20, 25, 50], usualRate: 25 },
  },
  MP4: {
    ...VIDEO,
    about: 'From this moment on, as a video for slides, editors and social sites.',
    keepsTransparency: false,
  },
  WebM: {
    ...VIDEO,
    about: 'From this moment on, as a video for the web.',
    keepsTransparency: true,
  },
};

/** H.264 codes colour for two pixels at a time, across and down. */
export function pixelsFor(format: FormatName, wanted: Size): Size {
  return format === 'MP4' ? (wanted.map((side) => side + (side % 2)) as Size) : wanted;
}
