import type { CodeClass, CodeFunction, CodeProperty, FunctionDefinition } from '../../../core/scan/scan';
import { engineNameOf } from '../../../core/unreal/engine-parents';
import { type CppDeclaration, declarationsIn, functionNameOf, readFunction, readProperties } from './declarations';
import { lex, preprocess } from './lex';
import { readDefinition } from './read-definition';
import { type SyntaxNode, splitAt, syntaxTreeOf, withoutTemplateArguments } from './syntax-tree';

/** A class as its header declares it, before its ancestors and its source files are known. */
export type DeclaredClass = Omit<CodeClass, 'base' | 'ancestors' | 'root'>;

export interface ParsedSource {
  readonly classes: readonly DeclaredClass[];
  /** The member functions that this file defines outside their classes. */
  readonly definitions: readonly { readonly owner: string; readonly definition: FunctionDefinition }[];
  readonly balanced: boolean;
}

/**
 * Reads a header or a source file by its tokens and brackets, without a C++ grammar, as Unreal Header Tool does. An
 * unknown macro or construct therefore affects only the declaration that contains it.
 */
export function readSource(file: string, text: string): ParsedSource {
  const { nodes, balanced } = syntaxTreeOf(preprocess(lex(text)));
  const declarations = topLevelDeclarations(nodes);
  return {
    balanced,
    classes: declarations.flatMap((each) => (isClass(each) && readClass(each, file)) || []),
    definitions: declarations.flatMap((each) => {
      const { name, owner } = functionNameOf(each) ?? {};
      return name && owner && each.body ? { owner, definition: readDefinition(owner, name, each, file) } : [];
    }),
  };
}

/** Of all structs, only a table's row stands for a class of the design. */
function isClass({ macro, nodes }: CppDeclaration): boolean {
  return macro?.name === 'UCLASS' || (macro?.name === 'USTRUCT' && nodes.at(-1)?.text === engineNameOf('DataTable'));
}

function topLevelDeclarations(nodes: readonly SyntaxNode[]): CppDeclaration[] {
  return [...declarationsIn(nodes)].flatMap((each) =>
    each.body && each.nodes.some(({ text }) => text === 'namespace') ? topLevelDeclarations(each.body) : each,
  );
}

function readClass({ nodes, body, comment }: CppDeclaration, file: string): DeclaredClass | undefined {
  const [head = [], bases = []] = splitAt(withoutTemplateArguments(nodes), ':');
  const name = head.findLast(({ isName, text }) => isName && text !== 'final');
  const parents = splitAt(bases, ',').flatMap((run) => run.at(-1)?.text ?? []);
  const parent = parents.find((each) => /^[AU]/.test(each)) ?? parents[0];
  if (!name || !parent || !body) return undefined;

  const properties = new Map<string, CodeProperty>();
  const functions = new Map<string, CodeFunction>();
  const definitions: FunctionDefinition[] = [];
  // A name can appear twice, as an overload or in both branches of an `#if`. The RPC or replicated version is kept.
  for (const declaration of declarationsIn(body)) {
    const declared = readFunction(declaration, file);
    if (declared) {
      if (declared.rpc || !functions.has(declared.name)) functions.set(declared.name, declared);
      if (declaration.body)
        definitions.push(readDefinition(name.text, { ...declared, text: declared.name }, declaration, file));
      continue;
    }
    for (const property of readProperties(declaration, file)) {
      if (property.replicated || !properties.has(property.name)) properties.set(property.name, property);
    }
  }
  const members = { properties: [...properties.values()], functions: [...functions.values()], definitions };
  return { name: name.text, parent, file, line: name.line, comment, ...members };
}
