const SHOWN_MS = 2500;

// In the page from the start, or a screen reader would not hear the first message.
const toast = document.body.appendChild(document.createElement('div'));
toast.className = 'toast';
toast.role = 'status';

let timer: number | undefined;

/** Briefly confirms something that has no other visible effect. */
export function announce(text: string): void {
  toast.textContent = text;
  clearTimeout(timer);
  timer = window.setTimeout(() => (toast.textContent = ''), SHOWN_MS);
}
