export { decisionRules } from '../en/decision-rules.ts';
