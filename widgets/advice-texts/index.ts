export { AdviceTexts } from './advice-texts';
