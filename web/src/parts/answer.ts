import { useEffect, useState } from "preact/hooks";

export interface Answered<T> {
  value?: T;
  trouble?: string;
  /** False while the answer is still that to an earlier question. */
  isFresh: boolean;
}

/** Asks again whenever `subject` changes, and keeps the last answer meanwhile so that nothing blinks. */
export function useAnswer<T>(ask: () => Promise<T>, subject: unknown): Answered<T> {
  const [answered, setAnswered] = useState<{ value?: T; trouble?: string; subject: unknown } | null>(null);
  useEffect(() => {
    let isWanted = true;
    ask().then(
      (value) => isWanted && setAnswered({ value, subject }),
      (error: Error) => isWanted && setAnswered({ trouble: error.message, subject }),
    );
    return () => {
      isWanted = false;
    };
  }, [subject]);
  return { ...answered, isFresh: answered !== null && answered.subject === subject };
}
