/** Where a table across phones is opened, by its host and its guests alike. */
export const phoneTableRoute = (id: string): string => `#/phones/${id}`;

export const NEW_TABLE_ROUTE = '#/phones';
