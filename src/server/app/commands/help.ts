import { COMMANDS } from '.';

const SETTINGS = `  PORT, HOST        Where to listen (8080, 127.0.0.1)
  EDAFO_DATA        Data folder (data/live, or data/demo for the demo)
  DATABASE_URL      Use a PostgreSQL server instead of the embedded database
  EDAFO_S3_URL      Keep files in a bucket, with EDAFO_S3_ACCESS_KEY and EDAFO_S3_SECRET_KEY
  EDAFO_PUBLIC_URL  The address that people use, when behind a proxy
  EDAFO_PROXIES     How many proxies stand in front (0)
  EDAFO_SMTP_URL    The mail server, with EDAFO_MAIL_FROM (else administrators copy links)
  EDAFO_LOG         "requests", or only "events"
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
