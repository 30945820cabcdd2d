// The library's sentences, as a page shows them.

const COMMAND = String.raw`(?:morboy (?:check|dispute|explain|fix|fmt|new|scan|seal|show|standings)\b|\s--[a-z]{3})`;
const IN_BRACKETS = String.raw` \([^()]*${COMMAND}[^()]*\)`;
const AS_CLAUSE = `;[^;\\n]*${COMMAND}[^;\\n]*`;
const AS_SENTENCE = `(?<=[.?!]) [^.\\n]*${COMMAND}[^.\\n]*\\.`;
const ADVICE = new RegExp([IN_BRACKETS, AS_CLAUSE, AS_SENTENCE].join("|"), "g");

/** Without any advice to run a command or give it a flag. */
export function unaided(words: string): string {
  return words.replace(ADVICE, "");
}

export function sentence(words: string): string {
  return unaided(words)
    .replace(/^\p{L}/u, (letter) => letter.toUpperCase())
    .replace(/[^.?!]$/, "$&.");
}
