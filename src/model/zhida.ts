export const zhidaModels = ['zhida-fast-1p5', 'zhida-thinking-1p5', 'zhida-agent'] as const;
export type ZhidaModel = (typeof zhidaModels)[number];

export const DEFAULT_MODEL: ZhidaModel = 'zhida-fast-1p5';
