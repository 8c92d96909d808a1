// Films QR codes for Chromium's fake camera.
import { writeFileSync } from 'node:fs';

const [WIDTH, HEIGHT] = [640, 480];

/** Each different picture that the sender shows, as rows of dark and light, until it has `count`. */
export const watchCodes = (page, count) =>
  page.locator('canvas').evaluate(async (canvas, count) => {
    const seen = new Map();
    while (seen.size < count) {
      const { data, width } = canvas
        .getContext('2d')
        .getImageData(0, 0, canvas.width, canvas.height);
      const rows = Array.from({ length: width }, (_, y) =>
        Array.from({ length: width }, (_, x) => data[4 * (y * width + x)] < 128),
      );
      seen.set(rows.join(), rows);
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
    return [...seen.values()];
  }, count);

/** Grayish and a little askew, as a hand-held camera sees a screen. Without a code, a blank wall. */
function picture(code = [[]]) {
  const light = Buffer.alloc(WIDTH * HEIGHT * 1.5, 128);
  const scale = code.length / 400;
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      const [across, down] = [x - WIDTH / 2, y - HEIGHT / 2];
      const at = (offset) => Math.floor(offset * scale + code.length / 2);
      light[y * WIDTH + x] = code[at(down - across / 20)]?.[at(across + down / 20)] ? 60 : 190;
    }
  }
  return light;
}

/** Gives the browser flags that play these codes in a loop, at the sender's rate. */
export function film(path, codes) {
  const frames = codes.flatMap((code) => [Buffer.from('FRAME\n'), picture(code)]);
  const header = Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F8:1 Ip A1:1 C420jpeg\n`);
  writeFileSync(path, Buffer.concat([header, ...frames]));
  return [
    '--use-fake-ui-for-media-stream',
    '--use-fake-device-for-media-stream',
    `--use-file-for-fake-video-capture=${path}`,
  ];
}
