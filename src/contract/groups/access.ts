export * from '../administration';
export * from '../installation';
export * from '../passwords';
export * from '../profile';
export * from '../sessions';
