import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import path from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { Client as OldClient } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport as OldTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';

export const serverPath = path.resolve(import.meta.dirname, '../../dist/index.js');

/** Both SDK generations, and the newer one on both protocol revisions. */
export const clientKinds = ['sdk 1', 'client 2, old revision', 'client 2, new revision'];

const TIMEOUT_MS = 110_000;

/** Without a display, unless `env` names one, so that no window opens on the desktop of whoever tests. */
const envOf = (site, env) => ({ ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '', ...site.env, ...env });

/**
 * Starts the built stdio server against `site` (anything with an `env`) and connects a real client.
 * With `onElicit(params)` the client declares elicitation and answers with what that returns.
 */
export async function startMcp(site, { kind = clientKinds[2], env, cwd, onElicit, launch } = {}) {
  const old = kind === 'sdk 1';
  const transport = new (old ? OldTransport : StdioClientTransport)({
    command: process.execPath,
    args: [serverPath],
    ...launch,
    env: envOf(site, env),
    cwd,
    // The server's log.
    stderr: process.env.DEBUG ? 'inherit' : 'ignore',
  });
  const client = new (old ? OldClient : Client)(
    { name: 'test', version: '1' },
    {
      capabilities: onElicit ? { elicitation: { form: {} } } : {},
      ...(kind.endsWith('new revision') && { versionNegotiation: { mode: 'auto' } }),
    },
  );
  if (onElicit) {
    client.setRequestHandler(old ? ElicitRequestSchema : 'elicitation/create', ({ params }) =>
      onElicit(params),
    );
  }
  /** Anything on stdout that is not protocol ends up here. */
  const errors = [];
  client.onerror = (error) => errors.push(error);
  await client.connect(transport);

  /** The MCP result. `options` are the SDK's: `signal`, `onprogress`. */
  function raw(name, input = {}, options = {}) {
    const rest = [...(old ? [undefined] : []), { timeout: TIMEOUT_MS, ...options }];
    return client.callTool({ name, arguments: input }, ...rest);
  }
  const text = async (...call) => (await raw(...call)).content.find(({ type }) => type === 'text').text;

  /** The parsed JSON, of a success or of a failure. */
  async function call(...args) {
    const { content, isError } = await raw(...args);
    const result = JSON.parse(content.find(({ type }) => type === 'text').text);
    assert.equal(Boolean(isError), !result.ok);
    return result;
  }

  /** Like `call`, but a failure fails the test. */
  async function ok(...args) {
    const result = await call(...args);
    assert.ok(result.ok, JSON.stringify(result));
    return result;
  }

  return { client, transport, errors, raw, text, call, ok, close: () => client.close() };
}

/** Runs the built command line against `site`. Resolves to `{ code, stdout, stderr }`; `.child` is the process. */
export function runCli(site, args, { env, cwd } = {}) {
  const options = { env: envOf(site, env), cwd, timeout: TIMEOUT_MS, maxBuffer: Infinity };
  let child;
  const ended = new Promise((resolve) => {
    child = execFile(process.execPath, [serverPath, ...args], options, (error, stdout, stderr) =>
      resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    );
  });
  return Object.assign(ended, { child });
}
