export { Planner } from './planner';
