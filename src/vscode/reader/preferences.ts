import * as vscode from 'vscode';
import { FONT_SIZE } from './manifest.ts';

const settings = () => vscode.workspace.getConfiguration('zhihu');

const clampFontSize = (size: number) => Math.min(FONT_SIZE.maximum, Math.max(FONT_SIZE.minimum, size));

export const preferences = () => ({
  fontSize: clampFontSize(Number(settings().get('fontSize')) || FONT_SIZE.default),
  discreet: settings().get('discreet') === true,
});

const update = (name: string, value: unknown) =>
  settings().update(name, value, vscode.ConfigurationTarget.Global);

export const changeFontSize = (by: number) => update('fontSize', clampFontSize(preferences().fontSize + by));

export const resetFontSize = () => update('fontSize', undefined);

export const toggleDiscreet = () => update('discreet', !preferences().discreet);
