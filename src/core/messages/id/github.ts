export { github } from '../en/github.ts';
