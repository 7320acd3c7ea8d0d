import { createInterface } from 'node:readline';
import { errorMessage, UserError } from '../core/errors.ts';
import type { Text } from '../core/messages/message.ts';
import type { Session } from './session.ts';

export interface Question {
  prompt: Text;
  /** The answer that Enter alone gives. */
  fallback?: string;
  /** Throws where the answer will not do, and the question is asked again. */
  check: (answer: string) => unknown;
}

/** Asks at the terminal, on standard error, which leaves standard output to the result. */
export async function ask<Name extends string>(
  session: Session,
  questions: [Name, Question][],
): Promise<Partial<Record<Name, string>>> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  terminal.on('SIGINT', () => terminal.close());
  // An iterator keeps lines that are pasted or typed ahead of their question.
  const lines = terminal[Symbol.asyncIterator]();
  const answerTo = async (question: Question): Promise<string> => {
    terminal.setPrompt(
      `${session.colours.bold(session.say(question.prompt))}${question.fallback ? ` [${question.fallback}]` : ''} `,
    );
    terminal.prompt();
    const line = await lines.next();
    if (line.done) {
      session.note('');
      throw new UserError('Stopped. Nothing was written.');
    }
    const answer = line.value.trim() || (question.fallback ?? '');
    try {
      await question.check(answer);
      return answer;
    } catch (error) {
      session.note(session.say(errorMessage(error)).replace('\n', ' '));
      return answerTo(question);
    }
  };
  try {
    const answers: Partial<Record<Name, string>> = {};
    for (const [name, question] of questions) answers[name] = await answerTo(question);
    return answers;
  } finally {
    terminal.close();
  }
}
