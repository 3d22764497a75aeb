/** A fault that a check has found in the rules. `checkRules` adds the game and the seed. */
export class Fault extends Error {}
