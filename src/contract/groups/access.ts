export * from '../installation';
export * from '../sessions';
