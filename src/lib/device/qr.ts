import encodeQR from 'qr';
import decodeQR from 'qr/decode.js';

/** One pixel to a module; the page scales it up. */
export function drawCode(canvas: HTMLCanvasElement, frame: string): void {
  const modules = encodeQR(frame, 'raw', { ecc: 'medium', encoding: 'alphanumeric', border: 4 });
  const image = new ImageData(modules.length, modules.length);
  image.data.fill(255);
  modules.flat().forEach((dark, at) => dark && image.data.fill(0, at * 4, at * 4 + 3));
  canvas.width = canvas.height = modules.length;
  canvas.getContext('2d')?.putImageData(image, 0, 0);
}

const CAMERA_PROBLEMS: Record<string, string> = {
  NotAllowedError:
    'The camera was refused. Allow it for this app in your browser’s or phone’s settings, or import a file instead.',
  NotFoundError: 'This device has no camera. Import a file instead.',
};

export function cameraProblem(error: unknown): string {
  if (!navigator.mediaDevices) return 'The camera works only over https. Import a file instead.';
  return (
    CAMERA_PROBLEMS[(error as Error).name] ??
    'The camera did not start. Close other apps that use it.'
  );
}

const SCAN_SIDE = 720;

/** Reports each code that the back camera sees, until `signal` aborts. */
export async function scan(
  video: HTMLVideoElement,
  onCode: (code: string) => void,
  signal: AbortSignal,
): Promise<void> {
  const stream = await navigator.mediaDevices.getUserMedia({
    video: { facingMode: 'environment', width: { ideal: 1280 }, height: { ideal: 720 } },
  });
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  try {
    video.srcObject = stream;
    if (!signal.aborted) await video.play();
    while (!signal.aborted) {
      const code = readFrame(video, context);
      if (code) onCode(code);
      await new Promise((resolve) => setTimeout(resolve, 15));
    }
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}

/** Reads the middle square, which is what the viewfinder shows. */
function readFrame(video: HTMLVideoElement, context: CanvasRenderingContext2D): string | undefined {
  const { videoWidth: width, videoHeight: height } = video;
  const side = Math.min(width, height);
  const size = Math.min(side, SCAN_SIDE);
  if (!size) return undefined;
  context.canvas.width = context.canvas.height = size;
  context.drawImage(video, (width - side) / 2, (height - side) / 2, side, side, 0, 0, size, size);
  try {
    return decodeQR(context.getImageData(0, 0, size, size));
  } catch {
    // The decoder throws for a picture with no code in it.
    return undefined;
  }
}
