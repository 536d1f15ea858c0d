/** One area of the English catalogue in another language: the same ids, taking the same data. */
export type Translation<English> = {
  readonly [Id in keyof English]: English[Id] extends (data: infer Data) => string ? (data: Data) => string : string;
};
