const PAGE = /^content-type: ?text\/html.*\n(?:.+\n)*\n/im;

/**
 * Extracts the page from an MHTML archive, as written by Confluence's "Export to Word" and a browser's "single file"
 * option.
 */
export function pageOfArchive(archive: string): string | Uint8Array {
  const boundary = /boundary="?([^"\n;]+)/i.exec(archive)?.[1];
  const part = archive.split(`\n--${boundary}`).find((each, index) => index > 0 && PAGE.test(each)) ?? '';
  const start = part.indexOf('\n\n');
  const page = part.slice(start);
  if (!/quoted-printable/i.test(part.slice(0, start))) return page;
  const octets = page
    .replaceAll('=\n', '')
    .replace(/=([\dA-F]{2})/g, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
  // A quoted-printable page has an encoding of its own, so the caller decodes it.
  return Uint8Array.from(octets, (octet) => octet.charCodeAt(0));
}
