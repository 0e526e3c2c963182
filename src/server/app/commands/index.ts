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
  backup: {
    operands: 'FILE',
    summary: 'Write all data and files to one archive, even while serving',
    load: async () => (await import('./backup')).backupCommand,
  },
  restore: {
    operands: 'FILE',
    summary: 'Read an archive into a new data folder or an empty database',
    load: async () => (await import('./restore')).restoreCommand,
  },
  'password-link': {
    operands: 'EMAIL',
    summary: "Print a link that sets a user's password",
    load: async () => (await import('./password-link')).passwordLinkCommand,
  },
  inspect: {
    operands: 'FILE',
    summary: 'Show what an import would read (--json, --crs EPSG:2154)',
    load: async () => (await import('./inspect')).inspectCommand,
  },
};
