/** Part of the name that a friend's accuracy is cached under. Raise it when the same moves would get another. */
export const ACCURACY_VERSION = 1;
