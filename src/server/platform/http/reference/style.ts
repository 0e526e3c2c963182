export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #fff; --text: #1a241e; --muted: #55625a; --line: #dde2da; --tint: #e8f3ec; --link: #1d6b43;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #141a16; --text: #e7ede8; --muted: #a3b0a7; --line: #313b34; --tint: #1e3327; --link: #82d3a5;
  }
}
body { margin: 0; background: var(--page); color: var(--text); font: 16px/1.5 system-ui, sans-serif; }
header { display: flex; justify-content: space-between; padding: 12px 16px; background: #1d6b43; }
header a { color: #fff; font-weight: 600; }
main { max-width: 1040px; margin: auto; padding: 8px 16px 48px; overflow-wrap: anywhere; }
main > p { max-width: 75ch; }
h1 { font-size: 1.5rem; }
h2 { margin: 32px 0 8px; font-size: 1.15rem; }
a { color: var(--link); }
code { font: 0.9em ui-monospace, Menlo, Consolas, monospace; }
ul { margin: 0; padding: 0; list-style: none; }
li { padding: 6px 0; border-top: 1px solid var(--line); }
nav { display: flex; flex-wrap: wrap; gap: 6px 16px; }
summary { cursor: pointer; }
.calls li { display: grid; gap: 2px 24px; }
.calls a { text-decoration: none; }
.calls a:hover code { text-decoration: underline; }
.method { display: inline-block; min-width: 3.2em; font-size: 0.75em; font-weight: 700; }
.tag { padding: 1px 8px; border-radius: 10px; background: var(--tint); font-size: 0.8em; white-space: nowrap; }
.fields code { margin-right: 6px; font-weight: 600; }
.fields .fields { margin: 6px 0 0 4px; padding-left: 14px; border-left: 2px solid var(--line); }
.type, .notes { color: var(--muted); font-size: 0.9em; }
.notes { display: block; }
@media (min-width: 800px) {
  .calls li { grid-template-columns: 2fr 3fr; }
}
`;
