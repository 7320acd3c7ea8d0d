export { agents } from '../en/agents.ts';
