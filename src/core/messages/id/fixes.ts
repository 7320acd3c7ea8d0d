export { fixes } from '../en/fixes.ts';
