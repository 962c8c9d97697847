import type { LogReader } from "../turn.ts";
import { copilotCli } from "./cli/reader.ts";
import { copilotChat, copilotTranscripts } from "./vscode/reader.ts";

export const readers: readonly LogReader[] = [copilotCli, copilotChat, copilotTranscripts];
