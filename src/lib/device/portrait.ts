const SIDE = 320;

/** The middle square of a photo, as a small string: Blobs in IndexedDB have crashed iOS. */
export async function toPortrait(photo: Blob): Promise<string> {
  const image = await createImageBitmap(photo);
  const { width, height } = image;
  const side = Math.min(width, height);
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  // JPEG has no transparency, and would show it as black.
  context.fillStyle = 'white';
  context.fillRect(0, 0, SIDE, SIDE);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, (width - side) / 2, (height - side) / 2, side, side, 0, 0, SIDE, SIDE);
  image.close();
  return canvas.toDataURL('image/jpeg', 0.8);
}
