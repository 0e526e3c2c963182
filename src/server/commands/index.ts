import type { Command } from './command';

export const COMMANDS: Record<string, Command> = {
  serve: {
    operands: '',
    summary: 'Serve a real installation',
    load: async () => (await import('./serve')).serveCommand,
  },
  demo: {
    operands: '',
    summary: 'Serve fictitious demo data',
    load: async () => (await import('./serve')).demoCommand,
  },
};
