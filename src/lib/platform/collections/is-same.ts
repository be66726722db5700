/** Whether two stored values are equal. They are compared as JSON, so the order of keys counts. */
export const isSame = (one: unknown, other: unknown): boolean =>
  one === other || JSON.stringify(one) === JSON.stringify(other);
