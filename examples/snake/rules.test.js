import { test } from 'node:test';
import { rules } from 'snake-game/rules';
import { checkRules } from 'tile-arcade/testing';

test('the rules are sound', () => {
  checkRules(rules);
});
