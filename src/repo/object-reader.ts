import { Socket } from 'node:net';
import { MAX_FILE_BYTES } from '../core/files/files.ts';
import { startGit, type Repo } from './git.ts';

export interface StoredObject {
  oid: string;
  type: string;
  /** Null for an object that is larger than was asked for. */
  bytes: Buffer | null;
}

interface Question {
  name: string;
  mostBytes: number;
  resolve: (answer: StoredObject | null) => void;
  reject: (error: Error) => void;
}

/** One `git cat-file --batch`, which answers its questions in order. */
interface Reader {
  ask: (question: Question) => void;
  /** Ends the process once it has answered what it was asked. */
  close: () => void;
}

const IDLE_MS = 2000;
const readers = new WeakMap<Repo, Reader>();

/**
 * The object that a name such as `main^{commit}` stands for, or null. Starting git costs more than reading most
 * objects, so one process stays for as long as questions keep coming. It does not see changes to the index.
 */
export const readObject = (repo: Repo, name: string, mostBytes = MAX_FILE_BYTES): Promise<StoredObject | null> =>
  new Promise((resolve, reject) => ask(repo, { name: name.replace(/[\r\n\0]/g, '?'), mostBytes, resolve, reject }));

/** For when the process must not go on: git reads its config and the shallow boundary only once. */
export const closeReader = (repo: Repo): void => readers.get(repo)?.close();

function ask(repo: Repo, question: Question): void {
  const reader = readers.get(repo) ?? startReader(repo);
  readers.set(repo, reader);
  reader.ask(question);
}

function startReader(repo: Repo): Reader {
  const child = startGit(repo, ['cat-file', '--batch']);
  const handles = [child, ...[child.stdin, child.stdout, child.stderr].filter((pipe) => pipe instanceof Socket)];
  const questions: Question[] = [];
  let answered = 0;
  let unsent = '';
  let complaint = '';
  /** The object whose bytes are arriving, with the line end that follows them. */
  let arriving: { oid: string; type: string; buffer: Buffer; filled: number } | undefined;
  let header = Buffer.alloc(0);

  const reader: Reader = {
    ask(question) {
      if (answered === questions.length) for (const handle of handles) handle.ref();
      questions.push(question);
      if (unsent === '') process.nextTick(send);
      unsent += `${question.name}\n`;
    },
    close() {
      if (readers.get(repo) === reader) readers.delete(repo);
      send();
      child.stdin.end();
    },
  };
  const idle = setTimeout(reader.close, IDLE_MS).unref();

  function send(): void {
    if (unsent !== '') child.stdin.write(unsent);
    unsent = '';
  }

  function answer(object: StoredObject | null): void {
    questions[answered++]?.resolve(object);
    if (answered < questions.length) return;
    // Promises hold on to their answers.
    answered = questions.length = 0;
    idle.refresh();
    for (const handle of handles) handle.unref();
  }

  /** Gives up on this process, and hands over the questions that it has not answered. */
  function abandon(handOver: (question: Question) => void): void {
    reader.close();
    child.stdout.destroy();
    questions.splice(answered).forEach(handOver);
  }

  function take(chunk: Buffer): void {
    for (let at = 0; at < chunk.length;) {
      if (arriving) {
        const copied = chunk.copy(arriving.buffer, arriving.filled, at);
        at += copied;
        arriving.filled += copied;
        if (arriving.filled < arriving.buffer.length) return;
        answer({ oid: arriving.oid, type: arriving.type, bytes: arriving.buffer.subarray(0, -1) });
        arriving = undefined;
        continue;
      }
      const end = chunk.indexOf('\n', at);
      header = Buffer.concat([header, chunk.subarray(at, end < 0 ? undefined : end)]);
      if (end < 0) return;
      const [, oid, type, size] = /^([\da-f]+) (\w+) (\d+)$/.exec(header.toString()) ?? [];
      [at, header] = [end + 1, Buffer.alloc(0)];
      if (!oid || !type) answer(null);
      else if (Number(size) <= (questions[answered]?.mostBytes ?? 0))
        arriving = { oid, type, buffer: Buffer.allocUnsafe(Number(size) + 1), filled: 0 };
      else {
        // A new process is sooner ready than a huge file is passed over.
        answer({ oid, type, bytes: null });
        abandon((question) => ask(repo, question));
        return;
      }
    }
  }

  const fail = (error: Error) => abandon(({ reject }) => reject(error));
  child.stdout.on('data', take);
  child.stderr.on('data', (chunk: Buffer) => (complaint += chunk.toString()));
  // Its ending says why git stopped listening.
  child.stdin.on('error', () => undefined);
  child.on('error', fail);
  child.on('close', (status) => fail(new Error(complaint.trim() || `git ended with status ${String(status)}`)));
  return reader;
}
