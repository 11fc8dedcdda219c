import { connect } from '../../../src/owner/connect.ts';
import { readSettings } from '../../../src/store/settings.ts';

// An owner that starts one write, and kills itself as it reports the given step.
const [method, change, step] = process.argv.slice(2);
await connect(readSettings(process.env))[method](JSON.parse(change), {
  onProgress: ({ message }) => message.en === step && process.kill(process.pid, 'SIGKILL'),
});
process.exit(0);
