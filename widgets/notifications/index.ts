export { Notifications } from './notifications';
export type { PushDevice, PushState } from './channels';
