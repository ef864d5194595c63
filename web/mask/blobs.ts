// Pictures as files, to and from a 2D canvas.

export function pngOf(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve) => canvas.toBlob((png) => resolve(png!)));
}

export async function drawBlob(context: CanvasRenderingContext2D, picture: Blob): Promise<void> {
  const bitmap = await createImageBitmap(picture);
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
}
