import { installationIn } from "@git-prompt-log/config";
import { EXIT, type Exit, UnknownWord } from "./command.ts";
import { Context } from "./context.ts";
import { adviceOn, parse } from "./parser.ts";
import { advise, print } from "./terminal/advice.ts";

export { assist } from "./index-helpers.ts";

async function run(argv: readonly string[], context: Context): Promise<Exit> {
  const request = parse(argv);
  if (typeof request !== "string") return (await request.load())(request.args, context);
  if (request !== "") print(request);
  return EXIT.yes;
}

function describe(error: Error): string | undefined {
  if (error instanceof UnknownWord) return `${error.message}; ${adviceOn(error.word)}`;
  const isBug = error instanceof TypeError || error instanceof RangeError || error instanceof ReferenceError;
  return isBug ? error.stack : error.message;
}

export async function main(argv: readonly string[], dist: string): Promise<void> {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // Whoever was reading has seen enough.
    if (error.code !== "EPIPE") advise(`git prompt-log: ${error.message}`);
    process.exit(error.code === "EPIPE" ? process.exitCode : EXIT.badInput);
  });
  const context = new Context(installationIn(dist), dist);
  try {
    process.exitCode = await run(argv, context);
  } catch (error) {
    advise(`git prompt-log: ${describe(error as Error)}`);
    process.exitCode = EXIT.badInput;
  } finally {
    context.close();
  }
}
