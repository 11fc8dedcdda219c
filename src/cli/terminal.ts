// eslint-disable-next-line no-control-regex -- these are what a terminal would obey
const controls = /[\u0000-\u0008\u000b-\u001f\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g;

const asText = (text: string) => `${text.replace(controls, '').replace(/\n$/, '')}\n`;

/** Prints a result. Other people's text cannot steer the terminal. */
export const print = (text: string): void => void process.stdout.write(asText(text));

/** Prints progress, a warning or a failure. */
export const note = (text: string): void => void process.stderr.write(asText(text));

/** In JSON the same characters are escaped, so that a program gets the text unchanged. */
export const printJson = (value: unknown): void =>
  print(
    JSON.stringify(value, null, 2).replace(
      controls,
      (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, '0')}`,
    ),
  );
