import { type Settings, variables } from '../../store/settings.ts';

/** The variables that give a server this window's settings, and with them its browser. */
export function environmentOf({ desktop, ...settings }: Settings): Record<string, string> {
  const values: Record<string, string | number | boolean | undefined> = settings;
  const names = Object.entries({ ...variables, proxy: 'HTTPS_PROXY', noProxy: 'NO_PROXY' });
  return Object.fromEntries(
    names.flatMap(([key, variable]) => (values[key] === undefined ? [] : [[variable, String(values[key])]])),
  );
}
