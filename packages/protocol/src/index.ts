export { askDaemon, PROGRAM_HEADER, startDaemon, VERSION_HEADER, withDaemon } from "./daemon-client.ts";
export { type DaemonStatus, daemonStatus, health, stopDaemon } from "./daemon-control.ts";
export type { HookAnswer, HookRequest, StagedRequest } from "./find-prompt.ts";
export { lockFileIn, pidFileIn, takeLock } from "./lock.ts";
export { type ToolReply, toolCall, toolReplyIn, withMcpSession } from "./mcp.ts";
