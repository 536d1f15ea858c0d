import { z } from 'zod';
import { commentSchema } from './comment';
import { conventionSchema } from './convention';
import { openObject } from './json';
import { linkSchema } from './link';
import { gameMapSchema, travelSchema } from './maps';
import { documentSchema } from './outline';
import { boxSchema, projectFileSchema } from './project';
import { projectClassSchema } from './project-class';
import { requirementSchema } from './requirement';
import { reviewSchema } from './review';
import { signatureSchema } from './signature';

type ChangeShape<Shape extends z.ZodRawShape> = {
  [Key in keyof Shape]: z.ZodExactOptional<
    Shape[Key] extends z.ZodOptional<infer Value> ? z.ZodNullable<Value> : Shape[Key]
  >;
};

/** In a change, a field that is left out stays as it is (it takes no default), and `null` clears an optional one. */
function changeShape<Shape extends z.ZodRawShape>(shape: Shape): ChangeShape<Shape>;
function changeShape(shape: z.ZodRawShape): z.ZodRawShape {
  const settable = (field: z.core.$ZodType): z.core.$ZodType => {
    if (field instanceof z.ZodOptional) return z.nullable(field.unwrap());
    return field instanceof z.ZodDefault || field instanceof z.ZodPrefault ? field.unwrap() : field;
  };
  return Object.fromEntries(Object.entries(shape).map(([key, field]) => [key, z.exactOptional(settable(field))]));
}

const id = z.string().min(1);
const list = <Item extends z.ZodType>(item: Item) => z.array(item).readonly();

const requirementChangeSchema = openObject({ ...changeShape(requirementSchema.shape), id });
const classChangeSchema = openObject({ ...changeShape(projectClassSchema.shape), id });
const mapChangeSchema = openObject({ ...changeShape(gameMapSchema.shape), id });
const reviewChangeSchema = openObject({ ...changeShape(reviewSchema.shape), id });
const { on, text, resolved } = commentSchema.shape;
const commentChangeSchema = z.strictObject({ ...changeShape({ on, text, resolved }), id });

/** The format version never changes, and the other fields here have edits of their own. */
const notASetting = z.never().exactOptional();
const NOT_SETTINGS = {
  septet: notASetting,
  maps: notASetting,
  travels: notASetting,
  conventions: notASetting,
  classes: notASetting,
  requirements: notASetting,
  links: notASetting,
  documents: notASetting,
  layout: notASetting,
  reviews: notASetting,
  comments: notASetting,
  signatures: notASetting,
};
const settingsChangeSchema = openObject({ ...changeShape(projectFileSchema.shape), ...NOT_SETTINGS });

export const isSetting = (field: string): boolean => !Object.hasOwn(NOT_SETTINGS, field);

const edit = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.strictObject({ type: z.literal(type), ...shape });

/** Every change to a project is a list of these. Most take many things at once, so that a bulk edit stays linear. */
export const editSchema = z.discriminatedUnion('type', [
  edit('add-requirements', { requirements: list(requirementSchema), after: id.optional() }),
  edit('change-requirements', { changes: list(requirementChangeSchema) }),
  edit('order-requirements', { ids: list(id) }),
  edit('remove-requirements', { ids: list(id) }),
  edit('add-class', { class: projectClassSchema }),
  edit('change-class', { change: classChangeSchema }),
  edit('remove-class', { id }),
  edit('add-map', { map: gameMapSchema }),
  edit('change-map', { change: mapChangeSchema }),
  edit('remove-map', { id }),
  edit('store-travel', { travel: travelSchema }),
  edit('remove-travel', { from: id, to: id }),
  edit('store-convention', { convention: conventionSchema }),
  edit('remove-convention', { convention: conventionSchema }),
  /** By class id. A class whose box is `null` returns to its lane. */
  edit('change-layout', { boxes: list(z.strictObject({ id, box: boxSchema.nullable() })) }),
  edit('add-links', { links: list(linkSchema) }),
  edit('remove-links', { links: list(linkSchema) }),
  edit('store-document', { document: documentSchema }),
  edit('remove-document', { id }),
  edit('add-reviews', { reviews: list(reviewSchema) }),
  edit('change-reviews', { changes: list(reviewChangeSchema) }),
  edit('remove-reviews', { ids: list(id) }),
  edit('add-comments', { comments: list(commentSchema) }),
  edit('change-comments', { changes: list(commentChangeSchema) }),
  edit('remove-comments', { ids: list(id) }),
  edit('add-signatures', { signatures: list(signatureSchema) }),
  edit('remove-signatures', { ids: list(id) }),
  edit('change-settings', { change: settingsChangeSchema }),
]);

export type Edit = Readonly<z.infer<typeof editSchema>>;
export type RequirementChange = z.infer<typeof requirementChangeSchema>;
export type ClassChange = z.infer<typeof classChangeSchema>;
export type MapChange = z.infer<typeof mapChangeSchema>;
export type ReviewChange = z.infer<typeof reviewChangeSchema>;
export type CommentChange = z.infer<typeof commentChangeSchema>;
export type SettingsChange = z.infer<typeof settingsChangeSchema>;
