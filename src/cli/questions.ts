import { createInterface } from 'node:readline';
import { errorMessage, UserError } from '../core/messages/errors.ts';
import { message, type Message } from '../core/messages/message.ts';
import type { Session } from './session.ts';

export interface Question {
  prompt: string;
  /** The answer that Enter alone gives. */
  fallback?: string;
  /** Throws where the answer will not do, and the question is asked again. */
  check?: (answer: string) => unknown;
}

export type Asker = (question: Question) => Promise<string>;

/**
 * Asks at the terminal, on standard error, which leaves standard output to the result. `stopped` is the error for a
 * person who presses Ctrl-C or Ctrl-D.
 */
export async function converse<Result>(
  session: Session,
  stopped: Message,
  talk: (answerTo: Asker) => Promise<Result>,
): Promise<Result> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  terminal.on('SIGINT', () => terminal.close());
  let isOpen = true;
  terminal.on('close', () => (isOpen = false));
  // An iterator keeps lines that are pasted or typed ahead of their question.
  const lines = terminal[Symbol.asyncIterator]();
  const answerTo: Asker = async (question) => {
    const { prompt, fallback = '', check } = question;
    terminal.setPrompt(`${session.colours.bold(prompt)}${fallback && ` [${fallback}]`} `);
    if (isOpen) terminal.prompt();
    const line = await lines.next();
    if (line.done) {
      process.stderr.write('\n');
      throw new UserError(stopped);
    }
    const answer = line.value.trim() || fallback;
    try {
      await check?.(answer);
      return answer;
    } catch (error) {
      session.note(errorMessage(error));
      return answerTo(question);
    }
  };
  try {
    return await talk(answerTo);
  } finally {
    terminal.close();
  }
}

/** Asks all the questions before anything is written. */
export const ask = <Name extends string>(
  session: Session,
  questions: [Name, Question][],
): Promise<Partial<Record<Name, string>>> =>
  converse(session, message('ask.stopped'), async (answerTo) => {
    const answers: Partial<Record<Name, string>> = {};
    for (const [name, question] of questions) answers[name] = await answerTo(question);
    return answers;
  });
