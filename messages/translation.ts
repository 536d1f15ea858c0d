/** A translation of one English message file. It has the same ids, and they take the same data. */
export type Translation<English> = {
  readonly [Id in keyof English]: English[Id] extends (data: infer Data) => string ? (data: Data) => string : string;
};
