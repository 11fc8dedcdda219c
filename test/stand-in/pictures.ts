import { createHash } from 'node:crypto';
import { crc32, deflateSync } from 'node:zlib';
import { escapeHtml, type Handler, typed } from './http.ts';
import type { Site } from './site.ts';

type Colour = number[];
type Painter = (x: number, y: number) => Colour;

/** Sky, horizon and land. */
const palettes = [
  [
    [96, 150, 220],
    [255, 226, 196],
    [36, 62, 104],
  ],
  [
    [84, 180, 190],
    [240, 246, 214],
    [24, 84, 84],
  ],
  [
    [130, 116, 200],
    [255, 206, 190],
    [58, 44, 100],
  ],
  [
    [236, 140, 110],
    [255, 236, 190],
    [110, 56, 70],
  ],
  [
    [110, 176, 140],
    [246, 240, 210],
    [40, 84, 66],
  ],
];

const WHITE = [255, 255, 255];
const clamp = (share: number) => Math.min(1, Math.max(0, share));
const mix = (from: Colour, to: Colour, share: number) =>
  share <= 0 ? from : from.map((value, channel) => value + (to[channel] - value) * clamp(share));

function png(width: number, height: number, paint: Painter) {
  const stride = width * 3 + 1;
  const pixels = Buffer.alloc(stride * height);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) pixels.set(paint(x, y), y * stride + 1 + x * 3);
  const word = (value: number) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const chunk = (name: string, data: Buffer) => {
    const body = Buffer.concat([Buffer.from(name), data]);
    return Buffer.concat([word(data.length), body, word(crc32(body))]);
  };
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', Buffer.concat([word(width), word(height), Buffer.from([8, 2, 0, 0, 0])])),
    chunk('IDAT', deflateSync(pixels)),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

/** Hills whose outlines are sums of sine waves, under a low sun. */
function landscape(seed: number) {
  const [sky, horizon, land] = palettes[seed % palettes.length];
  const skyRows = Array.from({ length: 540 }, (_, y) => mix(sky, horizon, y / 330));
  const hills = [3, 2, 1, 0].map((depth) => ({
    colour: mix(horizon, land, 0.3 + depth * 0.23),
    top: Array.from(
      { length: 960 },
      (_, x) =>
        280 +
        depth * 62 +
        30 * Math.sin(x / (150 - depth * 14) + seed + depth * 2) +
        11 * Math.sin(x / 47 + seed * depth),
    ),
  }));
  return png(960, 540, (x, y) => {
    const nearest = hills.findIndex(({ top }) => y > top[x]);
    if (nearest < 0)
      return mix(
        skyRows[y],
        WHITE,
        clamp(46 - Math.sqrt((x - 240 - seed * 48) ** 2 + (y - 170) ** 2)) * 0.85,
      );
    const { colour, top } = hills[nearest];
    return y - top[x] >= 1 ? colour : mix(hills[nearest + 1]?.colour ?? skyRows[y], colour, y - top[x]);
  });
}

function avatar(seed: number) {
  const [sky, horizon, land] = palettes[seed % palettes.length];
  return png(96, 96, (x, y) => {
    const figure = Math.max(17 - Math.hypot(x - 48, y - 38), 33 - Math.hypot(x - 48, y - 94));
    return mix(mix(sky, seed < 5 ? land : horizon, (x + y) / 420), WHITE, clamp(figure) * 0.9);
  });
}

const drawn = new Map<string, Buffer>();

/** The same address always gives the same picture, at every size suffix. */
export function pictureAt(path: string) {
  const draw = /_(s|m|l|xl|is)\.\w+$/.test(path) ? avatar : landscape;
  const seed =
    createHash('md5')
      .update(path.replace(/_\w+\.\w+$/, ''))
      .digest()[0] % 10;
  const key = `${draw.name} ${seed}`;
  if (!drawn.has(key)) drawn.set(key, draw(seed));
  return drawn.get(key) as Buffer;
}

export function installPictures({ route, switches }: Site) {
  const picture: Handler = ({ path, headers: { referer } }) =>
    switches.checkReferer && referer && !/^https:\/\/\w+\.(zhihu|zhimg)\.com\//.test(referer)
      ? typed('text/plain', 'Forbidden', 403)
      : typed('image/png', pictureAt(path));
  route('GET pic[\\w-]*/\\S+', picture);
  route('GET www/equation', ({ query }) =>
    typed(
      'image/svg+xml',
      `<svg xmlns="http://www.w3.org/2000/svg" width="160" height="20"><text y="15">${escapeHtml(query.get('tex'))}</text></svg>`,
    ),
  );
}
