import { tagged } from "../logs/fields.ts";

const GENERATED =
  /^(?:\[Request interrupted by user|<(?:local-command-\w+|bash-(?:input|stdout|stderr)|task-notification)>)/;
const EDITOR_CONTEXT = /<(ide_opened_file|ide_selection|system-reminder)>.*?<\/\1>\s*/gs;

/** What the person typed, or undefined if the text only looks like a prompt. */
export function typedText(blocks: readonly string[], markedHuman: boolean): string | undefined {
  const whole = blocks.join("\n");
  if (GENERATED.test(whole)) return undefined;
  if (whole.startsWith("<command-")) {
    const builtIn = whole.startsWith("<command-name>") && !markedHuman;
    return builtIn
      ? undefined
      : `${tagged(whole, "command-name")} ${tagged(whole, "command-args") ?? ""}`.trim();
  }
  if (!whole.includes("<")) return whole;
  const typed = whole.replace(EDITOR_CONTEXT, "").replace(/<\/?pasted_content\b[^<>]*>/g, "");
  return typed === whole ? whole : typed.trim() || undefined;
}
