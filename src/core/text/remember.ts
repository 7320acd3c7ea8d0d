/** The result for a key, worked out only if it is not known. One that `isFinal` refuses is not kept. */
type Remember<Value> = (key: string, work: () => Value, isFinal?: () => boolean) => Value;

/** A store of results that starts afresh once its keys hold this many characters, so a long history cannot fill memory. */
export function remembering<Value>(mostCharacters: number): Remember<Value> {
  const known = new Map<string, Value>();
  let characters = 0;
  return (key, work, isFinal) => {
    const found = known.get(key);
    if (found !== undefined || known.has(key)) return found as Value;
    const value = work();
    if (isFinal?.() === false) return value;
    if (characters > mostCharacters) known.clear();
    characters = (known.size > 0 ? characters : 0) + key.length;
    known.set(key, value);
    return value;
  };
}

/** The function, worked out once for each object. */
export function oncePer<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined && !known.has(key)) known.set(key, (value = work(key)));
    return value as Value;
  };
}

/** The value, worked out when it is first needed. */
export function once<Value>(work: () => Value): () => Value {
  let done: { value: Value } | undefined;
  return () => (done ??= { value: work() }).value;
}
