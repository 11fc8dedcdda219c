/** Whether a window would be seen by the person who started this process. */
export function hasDisplay(env: Record<string, string | undefined> = process.env): boolean {
  const alwaysHasDesktop = process.platform === 'win32' || process.platform === 'darwin';
  return alwaysHasDesktop ? !env.SSH_CONNECTION : Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);
}
