import type { Picture } from '../../formats/write/diagrams/svg-of';

/** Double size keeps the image sharp on a projector or a high-DPI screen. */
const SCALE = 2;
/** A browser's canvas stays blank above these limits. */
const MOST_SIDE = 16_000;
const MOST_PIXELS = 100_000_000;

export async function pngOf({ svg, width, height }: Picture): Promise<Blob> {
  const scale = Math.min(SCALE, MOST_SIDE / Math.max(width, height), Math.sqrt(MOST_PIXELS / (width * height)));
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
  try {
    await image.decode();
    const canvas = new OffscreenCanvas(Math.round(width * scale), Math.round(height * scale));
    canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
    return await canvas.convertToBlob({ type: 'image/png' });
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
