import { Document, isMap, isScalar, isSeq, type Node, Scalar, type YAMLMap, type YAMLSeq } from 'yaml';
import { isDrawing, meaningOf, schemaUnder } from '../../content/json-schema.js';
import type { PackFormat } from '../../content/pack.js';
import type { JsonSchema } from '../../content/shapes/shape.js';

/** A list or a group is written on one line if it is no longer than this, as JSON. */
const LONGEST_INLINE = 70;

/** A rule set's own content as the data of a pack, which changes nothing. */
export function builtInPack({ game }: PackFormat): object {
  return Object.assign({ game: game.id, rules: game.rules }, game.content);
}

/** The same as YAML, with each of the schema's descriptions as a comment where it first applies. */
export function builtInPackText(format: PackFormat): string {
  const document = new Document(builtInPack(format), { aliasDuplicateObjects: false });
  document.commentBefore = [
    ` All the built-in content of ${format.game.title}, under the ${format.game.rules} rules, written as a pack.`,
    ' Your own pack needs only the keys that it changes. An entry that you leave out stays in the game:',
    ' to remove one, write null after its id.',
  ].join('\n');
  if (isMap(document.contents)) new Layout().ofGroup(document.contents, format.jsonSchema());
  return document.toString({ lineWidth: 0, flowCollectionPadding: true });
}

/** Makes the nodes of a document easy to read. */
class Layout {
  private readonly explained = new Set<string>();

  ofGroup(group: YAMLMap, schema: JsonSchema): void {
    for (const pair of group.items) {
      if (!isScalar(pair.key)) continue;
      const under = schemaUnder(schema, String(pair.key.value));
      const { description } = under;
      if (typeof description === 'string' && !this.explained.has(description)) {
        pair.key.commentBefore = ` ${description}`;
        this.explained.add(description);
      }
      pair.value = this.of(pair.value, under);
    }
  }

  private of(node: unknown, schema: JsonSchema): unknown {
    if (isSeq(node)) return isDrawing(schema) ? blockOf(node) : this.ofList(node, schema);
    if (!isMap(node)) return node;
    const meaning = meaningOf(String(node.get('on')), schemaUnder(schema, 'on'));
    if (meaning) return Object.assign(node, { flow: true, comment: ` ${node.get('on')}: ${meaning}` });
    this.ofGroup(node, schema);
    node.flow =
      isShort(node) &&
      node.items.every(({ key, value }) => isScalar(value) && isScalar(key) && !key.commentBefore);
    return node;
  }

  private ofList(list: YAMLSeq, schema: JsonSchema): YAMLSeq {
    list.items = list.items.map((item, index) => this.of(item, schemaUnder(schema, `${index + 1}`)));
    list.flow = list.items.every((item) => isScalar(item) && !String(item.value).includes(' '));
    return list;
  }
}

function isShort(node: Node): boolean {
  return JSON.stringify(node).length <= LONGEST_INLINE;
}

function blockOf(rows: YAMLSeq): Scalar {
  const text = rows
    .toJSON()
    .map((row) => String(row).trimEnd())
    .join('\n')
    .trimEnd();
  return Object.assign(new Scalar(`${text}\n`), { type: Scalar.BLOCK_LITERAL });
}
