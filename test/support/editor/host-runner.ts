import { tellOuter } from './host.ts';

/** The entry that VS Code calls inside the extension host. `load` declares one file's tests. */
export async function runInHost(load) {
  const results = [];
  try {
    const { default: Mocha } = await import('mocha');
    const mocha = new Mocha({ timeout: 120_000, reporter: class {} });
    mocha.suite.emit('pre-require', globalThis, 'host', mocha);
    await load();
    const record = (test, error?) =>
      results.push({
        title: test.fullTitle(),
        skipped: test.isPending(),
        failure: error && (error.stack ?? String(error)),
      });
    await new Promise((resolve) =>
      mocha.run(resolve).on('pass', record).on('pending', record).on('fail', record),
    );
  } catch (error) {
    results.push({ title: 'loads', failure: error.stack });
  }
  await tellOuter({ action: 'report', results });
}
