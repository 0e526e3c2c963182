export { AgronomicForm } from './agronomic-form';
