// The build puts this in place of the SDK's Node shims. Their validator, Ajv, is a tenth of the server's start.
export { CfWorkerJsonSchemaValidator as DefaultJsonSchemaValidator } from '@modelcontextprotocol/server/validators/cf-worker';

export const { process } = globalThis;
