export * from '../areas/handlers';
export * from '../crop-cycles/handlers';
