// What formatters change besides layout, which the loose hash already leaves out.

const BULLET = /^(\s*(?:>\s*)*)[-*+](?=\s)/;

function markdown(line: string): string[] {
  const emphases = [
    line,
    line.replace(/(?<![\w*])_(\S(?:[^_]*\S)?)_(?!\w)/g, "*$1*"),
    line.replace(/\*\*(\S(?:[^*]*\S)?)\*\*/g, "__$1__"),
  ];
  return emphases.flatMap((text) => ["-", "*", "+"].map((bullet) => text.replace(BULLET, `$1${bullet}`)));
}

const stylesheet = (line: string): string[] => [
  line.replace(/#[0-9a-f]{3,8}\b/g, (colour) => colour.toUpperCase()),
  line.replace(/\b0\.(?=\d)/g, "."),
];

const code = (line: string): string[] => [
  line.replace(/(?<=\b0x)[0-9a-f]+\b/g, (digits) => digits.toUpperCase()),
  line.replace(/(?<=\b0x)[0-9A-F]+\b/g, (digits) => digits.toLowerCase()),
];

const LONGEST_LINE = 2000;

/** Gives the other ways in which a line of this file may have been written before a formatter ran. */
export function respellerFor(path: string): (line: string) => string[] {
  const isMarkdown = /\.(?:mdx?|markdown)$/i.test(path);
  const isStylesheet = /\.(?:s?css|less|vue|svelte)$/i.test(path);
  return (line) => {
    if (line.length > LONGEST_LINE || !(isMarkdown || isStylesheet || line.includes("0x"))) return [];
    const spellings = isMarkdown ? markdown(line) : isStylesheet ? stylesheet(line) : code(line);
    return [...new Set(spellings)].filter((spelling) => spelling !== line);
  };
}
