type Language = 'en' | 'zh-CN';

/** Words for a person, in every language of the interface. */
export interface Phrase {
  en: string;
  zh: string;
}

let current: Language = 'en';

export const language = () => current;

/** Takes a locale such as `zh-cn`, `zh_CN.UTF-8` or `en`. */
export function setLanguage(locale: string): void {
  current = /^zh/i.test(locale) ? 'zh-CN' : 'en';
}

/** Both texts stand at the place of use, so that neither can go missing or stale. */
export const t = (en: string, zh: string) => (current === 'en' ? en : zh);

export const say = ({ en, zh }: Phrase) => t(en, zh);
