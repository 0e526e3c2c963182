import { COMMANDS } from '.';

const SETTINGS = `  PORT, HOST        Where to listen (8080, 127.0.0.1)
  EDAFO_DATA        Data folder (data/live, or data/demo for the demo)
  DATABASE_URL      Use a PostgreSQL server instead of the embedded database
  EDAFO_PUBLIC_URL  The address that people use, when behind a proxy
  EDAFO_SMTP_URL    The mail server, with EDAFO_MAIL_FROM (else links are printed here)
  EDAFO_TILES       Imagery: a preset's name, an XYZ URL template, or "none"
  GOOGLE_MAPS_KEY   Use Google Maps`;

function commandLines(): string {
  const rows = Object.entries(COMMANDS).map(([name, { operands, summary }]) => ({
    usage: `${name} ${operands}`.trim(),
    summary,
  }));
  const width = Math.max(...rows.map(({ usage }) => usage.length));
  return rows.map(({ usage, summary }) => `  ${usage.padEnd(width)}  ${summary}`).join('\n');
}

export function help(): string {
  return `Usage: edafo <command>

Commands:
${commandLines()}

Options:
  --help      Show this text
  --version   Show the version

Settings, as environment variables:
${SETTINGS}`;
}
