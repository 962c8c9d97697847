import fc from "fast-check";
import { expect, test } from "vitest";
import { SEEDED } from "../../../test/support/fixtures.ts";
import { redact } from "../src/redact.ts";
import { tryForms } from "./corpus.ts";
import { FORMS } from "./forms.ts";
import { HELD_OUT_FORMS } from "./held-out-forms.ts";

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

test.each([
  ["tuned on", FORMS],
  ["held out", HELD_OUT_FORMS],
])("catches 98%% of the secrets in the forms %s", async (_, forms) => {
  expect(forms.length).toBeGreaterThanOrEqual(100);
  expect((await tryForms(forms, SEEDED.seed)).caught).toBeGreaterThanOrEqual(0.98);
});

test.each([
  "Fix the token refresh that commit 3f2a9c1 broke",
  "The auth test fails since commit 48bde7a1c470c58cdf95c5a3111798d1d724c6da",
  "The key belongs to session id 667c2778-729c-44e8-9f65-b52c0ad0d231",
  "Read the secret from /run/secrets/db_password and src/auth/oauth2Client.ts",
  "token: $" + "{GITHUB_TOKEN} and password: {{ vault_password }} and secret=$SECRET",
  "const apiKey = process.env.OPENAI_API_KEY; const password = getPassword(user);",
  "interface Login { password: string; token: AccessTokenResponse }",
  "Set API_KEY=<your key here>",
  "--- PASS: TestE2E_Checkpoint (14.22s), key v15.23.4, token at 2027-01-05T20:34:34Z",
])("leaves alone: %s", async (text) => {
  expect(await redact(text, "/home/dev")).toEqual({ text, secrets: 0 });
});

test("only ever takes text out", async () => {
  const piece = fc.constantFrom(
    "password",
    "key",
    "=",
    ": ",
    '"',
    "'",
    "\n",
    " ",
    "<",
    ">",
    "://",
    "@",
    "密码",
    "😀",
    random(12),
  );
  const texts = fc.array(piece, { maxLength: 20 }).map((pieces) => pieces.join(""));
  await fc.assert(
    fc.asyncProperty(texts, async (text) => {
      let at = 0;
      for (const kept of (await redact(text, "/home/dev")).text.split("[redacted]")) {
        expect(text.slice(at)).toContain(kept);
        at = text.indexOf(kept, at) + kept.length;
      }
    }),
    SEEDED,
  );
});
