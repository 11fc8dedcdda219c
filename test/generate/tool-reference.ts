import { inputSchemaOf, tools } from '../../src/tools/index.ts';
import { referenceName } from '../../src/vscode/agents/names.ts';

const cell = (text) => text.replaceAll('|', '\\|').replaceAll('<', '\\<');
const code = (value) => `\`${value}\``;

function typeOf({ type, anyOf, enum: values, minimum, maximum }) {
  if (anyOf) return anyOf.map(typeOf).join(' or ');
  if (Array.isArray(type)) return type.join(' or ');
  if (values) return values.map(code).join(', ');
  return minimum !== undefined && maximum !== undefined ? `${type}, ${minimum} to ${maximum}` : type;
}

function inputTable({ properties, required = [] }) {
  const rows = Object.entries(properties).map(([name, field]) => {
    const fallback = required.includes(name) ? 'Required' : 'default' in field ? code(field.default) : '';
    return `| ${code(name)} | ${typeOf(field)} | ${fallback} | ${cell(field.description ?? '')} |`;
  });
  return rows.length
    ? ['| Input | Type | Default | Notes |', '|---|---|---|---|', ...rows].join('\n')
    : 'No input.';
}

function section(tool) {
  const { readOnlyHint, destructiveHint, idempotentHint, openWorldHint } = tool.annotations;
  const traits = [
    readOnlyHint ? 'Read-only' : destructiveHint ? 'Can replace text' : 'Changes state',
    idempotentHint ? 'idempotent' : 'not idempotent',
    openWorldHint ? 'uses the network' : 'offline',
  ];
  return [
    `## ${tool.name}`,
    cell(tool.description),
    `${traits.join(', ')}. In chat: ${code(`#${referenceName(tool.name)}`)}.`,
    inputTable(inputSchemaOf(tool)),
  ].join('\n\n');
}

export const toolReference = () =>
  [
    '# Tool reference',
    '<!-- Generated from src/tools by `npm run generate`. -->',
    'MCP clients and Copilot Chat get the same tools, with the descriptions below. [Agents](agents.md) covers set-up, [Tool results](tool-results.md) what they return.',
    `${tools.map(section).join('\n\n')}\n`,
  ].join('\n\n');
