export { LabCatalogue } from './catalogue/lab-catalogue';
export { LabQueue } from './lab-queue';
export { Worksheet } from './worksheet';
