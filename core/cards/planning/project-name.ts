/** A new project is named after its first document: "Arena GDD.docx" gives "Arena GDD". */
export function projectNameOf(documentName: string): string {
  return documentName.replace(/(?<=.)\.\w+$/, '');
}
