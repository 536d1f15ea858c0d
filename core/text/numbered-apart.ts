/** The name or, while that is taken, the name with 2, 3 and so on after it. */
export function numberedApart(name: string, isTaken: (name: string) => boolean, gap = ''): string {
  let numbered = name;
  for (let number = 2; isTaken(numbered); number++) numbered = `${name}${gap}${number}`;
  return numbered;
}
