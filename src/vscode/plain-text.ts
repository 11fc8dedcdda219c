/** For a notification, progress or input message, where `[label](command:…)` would become a link. */
export const withoutLinks = (text: string) => text.replaceAll('](', '] (');

/** For the status bar or a quick pick, where `$(name)` would become an icon. */
export const withoutIcons = (text: string) => text.replaceAll('$(', '$\u200b(');
