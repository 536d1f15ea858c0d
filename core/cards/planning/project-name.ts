/** A new project is called after its first document: "Arena GDD.docx" gives "Arena GDD". */
export function projectNameOf(documentName: string): string {
  return documentName.replace(/(?<=.)\.\w+$/, '');
}
