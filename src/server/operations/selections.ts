import {
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  Kind,
  type SelectionNode,
  type SelectionSetNode,
  visit,
} from "graphql";

export type Fragments = ReadonlyMap<string, FragmentDefinitionNode>;

/** The nodes that merge into one field of the reply. */
export type MergedField = [FieldNode, ...FieldNode[]];

export function fragmentsOf({ definitions }: DocumentNode): Fragments {
  const fragments = definitions.filter((node) => node.kind === Kind.FRAGMENT_DEFINITION);
  return new Map(fragments.map((fragment) => [fragment.name.value, fragment]));
}

export function hasDirectives(document: DocumentNode): boolean {
  let found = false;
  visit(document, { Directive: () => void (found = true) });
  return found;
}

/**
 * Groups the fields selected under `parents` by their key in the reply, through fragments and
 * whatever their directives say. `onSelection` sees each selection on the way.
 */
export function mergeFields(
  parents: readonly { selectionSet?: SelectionSetNode }[],
  fragments: Fragments,
  onSelection?: (selection: SelectionNode) => void,
): Map<string, MergedField> {
  const fields = new Map<string, MergedField>();
  const spread = new Set<string>();

  function collect(parent: { selectionSet?: SelectionSetNode } | undefined): void {
    for (const selection of parent?.selectionSet?.selections ?? []) {
      onSelection?.(selection);
      if (selection.kind === Kind.FIELD) {
        const key = (selection.alias ?? selection.name).value;
        const merged = fields.get(key);
        if (merged) merged.push(selection);
        else fields.set(key, [selection]);
      } else if (selection.kind === Kind.INLINE_FRAGMENT) {
        collect(selection);
      } else if (!spread.has(selection.name.value)) {
        spread.add(selection.name.value);
        collect(fragments.get(selection.name.value));
      }
    }
  }

  parents.forEach(collect);
  return fields;
}
