import { toString } from 'qrcode';

/** Draws on stderr, in black and white whatever the terminal's own colours. */
export function drawQrCode(link: string): void {
  toString(link, { type: 'terminal', small: true, errorCorrectionLevel: 'L' }, (error, drawing) => {
    if (!error) process.stderr.write(drawing);
  });
}
