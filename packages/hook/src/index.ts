export { describeOutcome, type NotedOutcome, outcomesIn } from "./outcomes.ts";
