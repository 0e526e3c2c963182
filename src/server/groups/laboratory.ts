export * from '../laboratory/handlers';
export * from '../results/handlers';
