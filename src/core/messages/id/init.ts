export { init } from '../en/init.ts';
