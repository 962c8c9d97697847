// Lines that any file of a project may start with, whoever writes it.
import type { FileChange } from "./change.ts";

const IMPORT =
  /^\s*(?:import\b|from \S+ import\b|(?:pub )?use [\w\\]+[:;\\]|using [\w.]+;|#\s*include\b|package [\w.]+;?\s*$|require(?:_relative)? ["']|(?:const|let|var) [^=]{1,200}= require\(|"[\w./-]+"\s*$)/;
const COMMENT_OR_BLANK = /^\s*(?:$|\/\/|\/?\*|#(?:[\s!]|$)|--|;|<!--)/;
const PROSE = /\.(?:mdx?|markdown|rst|txt)$/i;

export const isImport = (line: string): boolean => IMPORT.test(line);

/** How many lines of comment, such as a licence, the change puts at the very top of the file. */
export function headerLength({ path, hunks: [first] }: FileChange): number {
  if (first?.start !== 1 || PROSE.test(path)) return 0;
  const end = first.added.findIndex((line) => !COMMENT_OR_BLANK.test(line));
  return end < 0 ? first.added.length : end;
}

const TEMPLATE_FILE =
  /(?:^|[\\/])(?:\.[^\\/]+|licen[cs]e[\w.-]*|copying|code_of_conduct\.md|dockerfile|makefile|package\.json|[jt]sconfig[\w.]*|[\w.-]+\.config\.\w+|[\w.-]+\.lock)$|(?:^|[\\/])\.\w+[\\/][^\\/]+(?:[\\/][^\\/]+)?$/i;

/** Many projects have the same text in such a file. The path is from the top of the work tree. */
export const isTemplateFile = (path: string): boolean => TEMPLATE_FILE.test(path);
