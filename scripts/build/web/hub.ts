// Describes a games page as one more entry that a writer can name, with settings of its own.
import type { Extra, Game, Hub, Setting } from '../../../integrations/catalogue.js';
import { keyOf, type Texts } from '../../../integrations/settings.js';

/** These go to every game of the hub. */
const FOR_EVERY_GAME = ['theme', 'lang', 'words', 'sound', 'omit', 'storage', 'user', 'share-url'];

const GOALS = ['time-limit', 'move-limit', 'score-goal'];

/** The options of single games that a form shows at once. */
const COMMON = [
  'game-2048-size',
  'game-2048-move-limit',
  'mine-field-difficulty',
  'tetris-board-mode',
  'tetris-board-time-limit',
  'white-tiles-mode',
];

const sameNames = (names: string[]): Texts => Object.fromEntries(names.map((it) => [it, it]));

const switchFor = ({ tag, title, keys }: Game): Setting => ({
  name: tag,
  // PHP can't tell a name such as 2048 from a word's place in the shortcode.
  keys: keys.filter((key) => /\D/.test(key)),
  kind: 'switch',
  label: title,
  description: '',
  default: true,
  accepts: { pattern: '^(on|off|true|false)?$', words: 'on or off' },
});

const ownOptionsOf = ({ settings }: Game): Setting[] =>
  settings.filter(({ name, shared, property }) => !property && (!shared || GOALS.includes(name)));

function asHubSetting(game: Game, option: Setting): Setting {
  const name = `${game.tag}-${option.name}`;
  const rare = !COMMON.includes(name);
  return {
    ...option,
    name,
    keys: game.keys.map((key) => key + keyOf(option.name)),
    label: rare ? `${game.title}: ${option.label.toLowerCase()}` : option.label,
    shared: false,
    puzzle: game.tag,
    rare,
  };
}

export function describeHub(games: Game[], daily: Extra, events: string[]): Hub {
  const shared = games[0].settings.filter((setting) => setting.shared);
  // Every puzzle is a daily one, so these need no switch.
  const dailySettings = shared
    .filter(({ needs }) => needs === daily.setting)
    .map((setting) => ({ ...setting, needs: undefined }));
  return {
    tag: 'game-hub',
    title: 'Games page',
    summary: "Today's puzzle of each game, with the reader's results and streaks.",
    keys: ['game-hub', 'hub', 'games page'].map(keyOf),
    settings: [
      ...games.flatMap((game) => [
        switchFor(game),
        ...ownOptionsOf(game).map((option) => asHubSetting(game, option)),
      ]),
      ...dailySettings,
      ...shared.filter(
        ({ name, property }) => property || name === 'stats' || FOR_EVERY_GAME.includes(name),
      ),
    ],
    families: [],
    events: [...new Set([...events, ...games.flatMap((game) => game.events)])],
    attributes: sameNames(['theme', 'lang', 'words', 'share-url']),
    daily: { tag: daily.tag, attributes: daily.attributes },
    puzzles: games.map((game) => ({
      tag: game.tag,
      attributes: {
        ...Object.fromEntries(ownOptionsOf(game).map(({ name }) => [`${game.tag}-${name}`, name])),
        ...sameNames(FOR_EVERY_GAME),
      },
    })),
  };
}
