export * from '../areas';
export * from '../crop-cycles';
