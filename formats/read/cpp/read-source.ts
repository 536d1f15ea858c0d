import type { CodeClass, CodeFunction, CodeProperty, Definition } from '../../../core/code/scan';
import { type Declaration, declarationsIn } from './declarations';
import { lex } from './lex';
import { preprocess } from './preprocess';
import { readDefinition } from './read-definition';
import { functionNameOf, readFunction, readProperties } from './read-members';
import { type Node, splitAt, treeOf, withoutAngles } from './tree';

/** A class as its header declares it, before its ancestors and its source files are known. */
export type DeclaredClass = Omit<CodeClass, 'base' | 'ancestors' | 'root'>;

export interface Source {
  readonly classes: readonly DeclaredClass[];
  /** The member functions that this file defines outside their classes. */
  readonly definitions: readonly { readonly owner: string; readonly definition: Definition }[];
  readonly balanced: boolean;
}

/**
 * Reads a header or a source file by its tokens and brackets, without a C++ grammar, as Unreal Header Tool does. An
 * unknown macro or construct therefore affects only the declaration that contains it.
 */
export function readSource(file: string, text: string): Source {
  const { nodes, balanced } = treeOf(preprocess(lex(text)));
  const declarations = outsideClasses(nodes);
  return {
    balanced,
    classes: declarations.flatMap((each) => (each.macro?.name === 'UCLASS' && readClass(each, file)) || []),
    definitions: declarations.flatMap((each) => {
      const { name, owner } = functionNameOf(each) ?? {};
      return name && owner && each.body ? { owner, definition: readDefinition(owner, name, each.body, file) } : [];
    }),
  };
}

function outsideClasses(nodes: readonly Node[]): Declaration[] {
  return [...declarationsIn(nodes)].flatMap((each) =>
    each.body && each.nodes.some(({ text }) => text === 'namespace') ? outsideClasses(each.body) : each,
  );
}

function readClass({ nodes, body, comment }: Declaration, file: string): DeclaredClass | undefined {
  const [head = [], bases = []] = splitAt(withoutAngles(nodes), ':');
  const name = head.findLast(({ isName, text }) => isName && text !== 'final');
  const parents = splitAt(bases, ',').flatMap((run) => run.at(-1)?.text ?? []);
  const parent = parents.find((each) => /^[AU]/.test(each)) ?? parents[0];
  if (!name || !parent || !body) return undefined;

  const properties = new Map<string, CodeProperty>();
  const functions = new Map<string, CodeFunction>();
  const definitions: Definition[] = [];
  // A name can appear twice, as an overload or in both branches of an `#if`. The RPC or replicated version is kept.
  for (const declaration of declarationsIn(body)) {
    const declared = readFunction(declaration, file);
    if (declared) {
      if (declared.rpc || !functions.has(declared.name)) functions.set(declared.name, declared);
      if (declaration.body)
        definitions.push(readDefinition(name.text, { ...declared, text: declared.name }, declaration.body, file));
      continue;
    }
    for (const property of readProperties(declaration, file)) {
      if (property.replicated || !properties.has(property.name)) properties.set(property.name, property);
    }
  }
  const members = { properties: [...properties.values()], functions: [...functions.values()], definitions };
  return { name: name.text, parent, file, line: name.line, comment, ...members };
}
