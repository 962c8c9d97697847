// Secrets of no vendor's format: a value that looks random near a telling word, or any value given to a password.
import { looksLikeAKey, looksRandom, mayBeAnId } from "./randomness.ts";

export type Span = readonly [start: number, end: number];

const PASSWORD =
  /passw(?:or[dt]|d)|pass ?(?:phrase|code)|secret|kennwort|contraseña|mot de passe|wachtwoord|lösenord|hasło|şifre|парол|密码|密碼|パスワード|비밀번호/iu;
const CREDENTIAL =
  /token|api[ _-]?key|(?:access|private|secret|account|license)key|credential|authoriz|bearer|identified (?:with \w+ )?by|sshpass|redis-cli|schlüssel|clé|ключ|токен|密钥|令牌|トークン|キー|토큰|키/iu;
/** These tell only as a whole word, or as a whole part of an identifier. */
const SHORT_PASSWORD = /^(?:pass|pwd?|psk|senha|requirepass|\w+pass)$/;
const SHORT_CREDENTIAL =
  /^(?:keys?|auth\w*|creds?|login|pin|salt|pepper|hmac|jwt|pat|otp|totp|sig|signature|cookie|dsn|sas|basic|licen[cs]e|clave|chave|chiave)$/;
const NAME_OR_PHRASE =
  /mot de passe|identified (?:with \w+ )?by|api key|pass (?:phrase|code)|[\p{L}\p{N}_.-]{1,100}/giu;
const PART = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g;

interface Word {
  readonly start: number;
  readonly end: number;
  readonly isPassword: boolean;
}

function* tellingWordsIn(text: string): Generator<Word> {
  for (const { 0: name, index: start } of text.matchAll(NAME_OR_PHRASE)) {
    if (name === "PASS" && text[start - 2] === "-") continue;
    const parts = (name.match(PART) ?? []).map((part) => part.toLowerCase());
    const isPassword =
      PASSWORD.test(name) || parts.some((part) => part !== "bypass" && SHORT_PASSWORD.test(part));
    const tells =
      isPassword ||
      CREDENTIAL.test(name) ||
      parts.some((part) => SHORT_CREDENTIAL.test(part) && !/^authors?$|^authored/.test(part));
    // In scripts without spaces, the value runs on from the word.
    const length = /\P{ASCII}(?=\p{ASCII}{6,}$)/u.exec(name)?.index;
    if (tells) yield { start, end: start + (length === undefined ? name.length : length + 1), isPassword };
  }
}

const TYPE = String.raw`(?:\s*:\s*&?(?:'static )?[\w.<>[\]?]{1,30}(?=\s*=[^=])|\s+(?:As )?(?:string|String|text)(?=\s*=)|\[\d*\](?=\s*=))`;
const OPERATOR = String.raw`[ \t]*(?:[:?|]{0,2}={1,3}>?|<-|->|:|：)\s*`;
const VALUE_FIELD = String.raw`["']?,?\s+["']?value["']?\s*[:=]\s*`;
const VALUE = String.raw`(?:[a-zA-Z@]?(?<quote>["'\x60])(?<quoted>(?:\\.|(?!\k<quote>)[^\\\n]){1,300})\k<quote>|(?<bare>[^\s"'\x60]{1,300}))`;
const GIVEN = new RegExp(
  String.raw`(?:${VALUE_FIELD}|["'\]*\x60]{0,3}${TYPE}?${OPERATOR}|(?<prose>\s+(?:is|was|to)\s+|[ \t]+|(?<=\P{ASCII}))|(?<element>>)\s*)${VALUE}`,
  "duy",
);
/** What stands for a secret, and is none. */
const REFERENCE =
  /^(?:\$[\w{(]|\{\{|%\w+%|[<[{(*&]|\.\.\.|x{4,}$|[./~]+\w*\/|https?:|[\w$]+(?:(?:\.|::|->|\?\.)[A-Za-z_$]\w*)+(?:[([!,;)]|$)|[A-Za-z_$]+[(<[]|[A-Z]+(?:_[A-Z]+)+\W*$)/;
const PLAIN_WORD =
  /^(?:string|str|text|bool|boolean|number|null|none|nil|undefined|true|false|required|optional|redacted|\w*(?:password|secret|token|key)s?)$/i;

/** An unquoted value ends where the next setting, tag or sentence starts. */
const withoutWhatFollows = (value: string): string =>
  value.replace(/(?:[;&,][A-Za-z_ ]{2,30}=.*|<\/.*|[;,.)\]}>|\\]{1,4})$/, "");

function givenTo(text: string, word: Word): Span | undefined {
  GIVEN.lastIndex = word.end;
  const match = GIVEN.exec(text);
  const { quoted, bare = "", prose, element } = match?.groups ?? {};
  const [start, end = 0] = match?.indices?.groups?.[quoted === undefined ? "bare" : "quoted"] ?? [];
  if (start === undefined) return undefined;
  const value = quoted ?? withoutWhatFollows(bare);
  const span = [start, start + value.length] as const;
  const isRandom = looksRandom(value.replace(/[^\w-]/g, ""));
  if (
    PLAIN_WORD.test(value) ||
    (REFERENCE.test(value) && (!isRandom || /^(?:[./~]|https?:|\$\{|\w+[.(])/.test(value)))
  )
    return undefined;
  if (isRandom && !/\s/.test(value)) return span;

  const isOption = text[word.start] === "-" && !value.startsWith("-");
  const isMixed =
    value.length >= 6 && /^\S+$/.test(value) && /[a-z]/i.test(value) && /[\d!@#%^*+]/.test(value);
  const name = text.slice(word.start, word.end);
  if (!word.isPassword)
    return isMixed && !prose && /(?:token|api.?key|[a-z]_?key|キー)$/i.test(name) ? span : undefined;
  if (/(?:file|path|name|field|label|length|url|id|ref|type|policy|hash|error|message)s?$/i.test(name))
    return undefined;
  if (prose && !isOption) return isMixed && !/^pass$/i.test(name) ? span : undefined;
  if (quoted !== undefined) return value.length >= 4 ? span : undefined;
  // After a colon, more words make it a sentence.
  const standsAlone =
    isOption || element || text[start - 1] === "=" || /^[ \t]*(?:$|[\r\n#])/.test(text.slice(end, end + 20));
  return isMixed || (standsAlone && value.length >= 4 && !/^pass$/i.test(name)) ? span : undefined;
}

const CANDIDATE = /(["'`])([^\s"'`]{8,300})\1|[^\s"'`<>()[\]{},;:=&?|\\\P{ASCII}]{8,}={0,2}/gu;
const REACH = { before: 120, after: 40, lines: 2 };
const NAMES_AN_ID =
  /\b(?:commit|sha\d*|hash|rev|session|id|uuid|request|trace|run)\b\W{0,4}$|[a-z](?:Id|_id|_ID)\W{0,4}$/i;
const PATH = /^[.~]{0,2}\/[\w.-]*[a-z]{3}[\w.-]*\/|\.[a-z]{1,5}(?:#L[\dL-]+)?$/;

function* nearTo(words: readonly Word[], text: string): Generator<Span> {
  let next = 0;
  for (const { 0: whole, 2: quoted, index } of text.matchAll(CANDIDATE)) {
    const start = index + (quoted ? 1 : 0);
    while ((words[next]?.end ?? Infinity) <= start) next++;
    const [before, after] = [
      words[next - 1],
      words.slice(next, next + 8).find((word) => word.start >= index + whole.length),
    ];
    const gap = before && start - before.end <= REACH.before ? text.slice(before.end, start) : undefined;
    const isAfterWord = gap !== undefined && gap.split("\n").length <= REACH.lines + 1;
    const isBeforeWord =
      after &&
      after.start - index - whole.length <= REACH.after &&
      !/\n|\. /.test(text.slice(index + whole.length - 1, after.start));
    // Quotes can also hold a URL or a header, of which only a part is secret.
    const parts =
      quoted && /:\/\/|=./.test(quoted)
        ? Array.from(quoted.matchAll(/[^:=&?;]{8,}={0,2}/g))
        : [{ 0: quoted ?? whole, index: 0 }];
    for (const { 0: part, index: offset } of parts) {
      const value = quoted ? part : part.replace(/[.!]+$/, "");
      const [from, lead] = [start + offset, text.slice(Math.max(start + offset - 24, 0), start + offset)];
      if (PATH.test(value) || (value.startsWith("//") && lead.endsWith(":"))) continue;
      const isTold = (isAfterWord || isBeforeWord) && looksRandom(value);
      const isId =
        mayBeAnId(value) &&
        (NAMES_AN_ID.test(lead) ||
          value.length <= 12 ||
          (!/(?:[:=>(,|"'`]|\b(?:is|use|with))\s*$/.test(lead) && (gap?.length ?? 0) > 30));
      if (
        (isTold && !isId) ||
        (looksLikeAKey(value) && !/(?:h1:|sha\d+[-:]|base64,)$/i.test(lead) && !/^sha\d+-/.test(value))
      )
        yield [from, from + value.length];
    }
  }
}

/** Where a program or a URL takes a password with no word for it. */
const BY_POSITION = [
  /:\/\/[^\s:/@]{0,200}:([^\s@/][^\s]{0,200}?)@(?=[\w.[-]{1,200}(?:[\s:/?"'`,;)\]]|$))/dg,
  /\b(?:mysql\w{0,5} .{0,100}?-p|(?:sshpass|login) .{0,100}?-p |redis-cli .{0,100}?-a )["']?([^\s"'$-][^\s"']{3,})/dg,
  /\s(?:-u|--user)[ =]["']?[^\s:]{1,100}:([^\s"'$-][^\s"']{5,})/dg,
];

export function secretsByContext(text: string): Span[] {
  const words = [...tellingWordsIn(text)];
  const placed = BY_POSITION.flatMap((pattern) =>
    Array.from(text.matchAll(pattern), (match) => match.indices?.[1] as Span),
  ).filter(([start, end]) => !/^(?:\$\{?[A-Z_]+\}?|<.*>|\{.*\}|\*+)$/.test(text.slice(start, end)));
  const given = words.map((word) => givenTo(text, word)).filter((span) => span !== undefined);
  return [...placed, ...given, ...nearTo(words, text)];
}
