import type { Git } from "./git.ts";
import type { Commit } from "./history.ts";

type Author = Pick<Commit, "author" | "email">;

/** Tells the user's commits by name or address. Where git knows no user, all commits pass. */
export async function userOf(git: Git): Promise<(commit: Author) => boolean> {
  const entries = (await git.tryText(["config", "--get-regexp", "^(user|author)\\.(name|email)$"])) ?? "";
  const values = (key: string): string[] =>
    entries.split("\n").flatMap((entry) => new RegExp(`^\\w+\\.${key} (.+)`).exec(entry)?.[1] ?? []);
  const { GIT_AUTHOR_NAME = [], GIT_AUTHOR_EMAIL = [] } = process.env;
  const names = values("name").concat(GIT_AUTHOR_NAME);
  const emails = values("email")
    .concat(GIT_AUTHOR_EMAIL)
    .map((email) => email.toLowerCase());
  let mapped: string | undefined;
  // History shows authors as the mailmap has them.
  const isMapped = (email: string): boolean => {
    mapped ??= git
      .bytesNow(
        ["check-mailmap", "--stdin"],
        emails.map((own) => `${names.at(-1) ?? ""} <${own}>\n`).join(""),
      )
      .toString()
      .toLowerCase();
    return mapped.includes(`<${email}>`);
  };
  return ({ author, email }) =>
    entries === "" ||
    names.includes(author) ||
    emails.includes(email.toLowerCase()) ||
    isMapped(email.toLowerCase());
}
