export { LogEditor, type EditorView } from './log-editor';
export { Logbook } from './logbook';
