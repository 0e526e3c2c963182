export const DEMO_PASSWORD = 'edafo-demo';

export function demoEmail(account: string): string {
  return `${account}@demo.example`;
}
