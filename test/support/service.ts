import { connect } from '../../src/owner/connect.ts';
import { readSettings } from '../../src/store/settings.ts';

/** Connects to a site's home folder from this process, keeping its log and every status. With no display unless `env` names one. */
export function connectTo(site, env = {}) {
  const log = [];
  const statuses = [];
  const settings = readSettings({ ...site.env, DISPLAY: '', WAYLAND_DISPLAY: '', ...env });
  const zhihu = connect(settings, { log: (line) => log.push(line) });
  const watch = () => zhihu.watch((status) => statuses.push(status));
  return { ...zhihu, log, statuses, watch };
}

export const linkTo = (type, { id }) => ({ link: { type, id }, fresh: true });
