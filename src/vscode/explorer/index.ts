import type { App } from '../app.ts';

export function register(app: App): void {
  void app;
}
