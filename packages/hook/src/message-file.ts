import { replaceFile } from "@git-prompt-log/input";

/** Messages are held as Latin-1, so that every byte survives. */
export const writeMessage = (path: string, message: string): void =>
  replaceFile(path, Buffer.from(message, "latin1"));
