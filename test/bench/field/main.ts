// Real history: repositories that publish their developers' transcripts (docs/performance.md#real-history).
import { mkdirSync } from "node:fs";
import { Sandbox } from "../../support/sandbox.ts";
import { heading, row } from "../timing.ts";
import { layOut } from "./lay-out.ts";
import { replay } from "./replay.ts";
import { score } from "./score.ts";

function countRow(what, outcomes, { least = 0, most = 1 }) {
  if (outcomes.length === 0) return;
  const count = outcomes.filter(({ happened }) => happened).length;
  const share = count / outcomes.length;
  const wrong = outcomes.filter(({ happened }) => happened === (least === 0)).map(({ id }) => id.slice(0, 8));
  const verdict = share >= least && share <= most ? "met" : "**missed**";
  console.log(
    `| ${what} | ${count} of ${outcomes.length} | ${wrong.slice(0, 10).join(" ")} | ${share.toFixed(3)} | ${least || most}: ${verdict} |`,
  );
}

const FOUND = { least: 0.995 };
const WRONG = { most: 0.005 };

/** `only` is "infer" or "hook". */
export function benchField(clone, only) {
  const box = new Sandbox();
  heading(clone);
  try {
    mkdirSync(box.file("machines"));
    const machines = layOut(clone, box.file("machines"));
    if (machines.length === 0) throw new Error(`${clone} has no transcripts on entire/checkpoints/v1`);
    if (only !== "hook") {
      const { found, teammate, typed, lines, times } = score(box, machines);
      countRow("`--infer`: found", found, FOUND);
      countRow("`--infer`: teammate", teammate, WRONG);
      countRow("`--infer`: typed", typed, WRONG);
      row("Lines with a prompt", lines.owned, ["all added", lines.added], undefined, "lines");
      row(
        `\`--infer\`, ${times.runs} runs`,
        times.infer,
        ["3 × `git log -p` + 2 s", 3 * times.git + 2000],
        1,
      );
    }
    const hook = only === "infer" ? undefined : replay(box, machines);
    if (!hook) return;
    countRow("Hook: found", hook.found, FOUND);
    countRow("Hook: typed", hook.typed, WRONG);
    row("Hook, median", hook.median, ["`node -e 0`", hook.node], 3);
    row("Hook, 95th percentile", hook.p95, ["`node -e 0`", hook.node], 5);
    if (hook.peak) row("Daemon's peak memory", hook.peak, [], 150, "MB");
  } finally {
    box.remove();
  }
}
