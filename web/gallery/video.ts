// Encodes a recording with the browser's own codecs, as an MP4 or a WebM.
import { BufferTarget, CanvasSource, getFirstEncodableVideoCodec, Output } from 'mediabunny';
import { Mp4OutputFormat, Quality, type VideoCodec, VideoSample } from 'mediabunny';
import { WebMOutputFormat } from 'mediabunny';
import { context2d } from '../mask/images.ts';
import { drawFrames, type Recording } from './recording.ts';

/** Those that play in most places come first. Only VP9 and VP8 can have transparency. */
const CODECS: Record<'MP4' | 'WebM', VideoCodec[]> = {
  MP4: ['avc', 'hevc', 'av1', 'vp9'],
  WebM: ['vp9', 'vp8'],
};

export async function recordVideo(recording: Recording, name: keyof typeof CODECS): Promise<Blob> {
  const { pixels, fps, transparent } = recording;
  const [width, height] = pixels;
  // Slow gradients and hairlines show a codec's faults sooner than film does.
  const quality = new Quality('very-high');
  const codec = await getFirstEncodableVideoCodec(CODECS[name], {
    width,
    height,
    quality,
    frameRate: fps,
  });
  if (!codec) {
    throw new Error(
      isSecureContext
        ? `This browser cannot encode ${name} at ${width}x${height}. Try another size or format.`
        : 'A browser encodes video only on localhost or over https. A GIF works here.',
    );
  }

  const context = context2d(width, height);
  const format = name === 'MP4' ? new Mp4OutputFormat() : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  const alpha = transparent ? 'keep' : 'discard';
  // A frame that is made from a canvas has premultiplied colours, and a WebM must not.
  const straighten = ({ timestamp, duration }: VideoSample): VideoSample => {
    const { data } = context.getImageData(0, 0, width, height);
    const size = { codedWidth: width, codedHeight: height };
    return new VideoSample(data, { format: 'RGBA', ...size, timestamp, duration });
  };
  const transform = transparent ? { process: straighten } : {};
  const source = new CanvasSource(context.canvas, { codec, quality, alpha, transform });
  output.addVideoTrack(source, { frameRate: fps });
  try {
    await output.start();
    await drawFrames(recording, context, (frame) => source.add(frame / fps, 1 / fps));
  } catch (error) {
    await output.cancel();
    throw error;
  }
  await output.finalize();
  return new Blob([output.target.buffer!], { type: format.mimeType });
}
