export type Environment = Partial<Record<string, string>>;
