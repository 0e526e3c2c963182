export * from '../area-changes';
export * from '../areas';
export * from '../crop-cycles';
export * from '../crops';
export * from '../logbook';
