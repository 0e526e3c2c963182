export { LabQueue } from './lab-queue';
export { Worksheet } from './worksheet';
