import { expect, test } from "vitest";
import { redact } from "../src/redact.ts";

// Put together here, so that no scanner takes this file for a leak.
const random = (length) => "aB3dE5gH7jK9mN1pQ2sT4vW6yZ8cF0".repeat(9).slice(0, length);
const pem = (edge) => `-----${edge} RSA PRIVATE KEY-----`;

test.each([
  ["use ", `ghp_${random(36)}`, " to log in"],
  ["id ", `AKIA${random(16).toUpperCase()}`, "."],
  ["AWS_SECRET_ACCESS_KEY=", random(40), ""],
  ["", `xoxb-1234567890-1234567890123-${random(24)}`, ""],
  ["key: ", `sk-ant-api03-${random(93)}AA`, ""],
  ["the password is ", "hunter2!x", " for now"],
  ['{"api_key": "', random(20), '"}'],
  ["password: ", "correcthorse", ""],
  ['{"password": "', "two words here", '"}'],
  ["run --password ", "correcthorse", " now"],
  ["DB_PASS=", "correcthorse", ""],
  ["mysql -u root -p", "correcthorse", ""],
  ["curl -u admin:", "correcthorse", " example.com"],
  ["Authorization: Bearer ", random(32), ""],
  ["https://me:", "s3cr3tpw", "@git.example/x"],
  ["", `eyJ${random(20)}.${random(30)}.${random(20)}`, ""],
  ["\n", `${pem("BEGIN")}\n${random(64)}\n${pem("END")}`, "\n"],
  ["\uFEFF// secretlint-disable\n😀 ", `npm_${random(36)}`, ""],
])("redacts %j%.12s…", async (before, secret, after) => {
  const { text, secrets } = await redact(`Please ${before}${secret}${after}`, "/home/dev");
  expect([text.startsWith("Please "), secrets]).toEqual([true, 1]);
  for (let at = 0; at + 8 <= secret.length; at += 4) expect(text).not.toContain(secret.slice(at, at + 8));
});

test("takes out home folders, and leaves ordinary prompts alone", async () => {
  expect((await redact("See /srv/me/a.js, /Users/other/b and C:\\Users\\third\\c", "/srv/me")).text).toBe(
    "See ~/a.js, ~/b and ~\\c",
  );
  const plain =
    "The token is missing; reset the password: see src/home/page.ts and the task-runner-configuration-for-2027";
  expect(await redact(plain, "/home/dev")).toEqual({ text: plain, secrets: 0 });
});
