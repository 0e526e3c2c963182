export * from '../areas/changes';
export * from '../areas/creation';
export * from '../areas/handlers';
export * from '../crop-cycles/catalogue';
export * from '../crop-cycles/handlers';
export * from '../logbook/handlers';
export * from '../logbook/lists';
