// The elements that a writer can add to any game, and the settings that bring them.
import type { Setting } from '../../../integrations/catalogue.js';

export interface ExtraSetting extends Omit<Setting, 'keys'> {
  /** The extra's attribute that it sets. */
  attribute?: string;
}

export interface ExtraSource {
  tag: string;
  /** What it is, where the description of its first setting does not say so. */
  summary?: string;
  wraps: boolean;
  styles?: Record<string, string>;
  /** The first one brings the element. The others also answer to their attribute's name. */
  settings: ExtraSetting[];
}

const SWITCH = {
  kind: 'switch',
  default: false,
  accepts: { pattern: '^(on|true)?$', words: 'on or off' },
} as const;

export const EXTRAS: ExtraSource[] = [
  {
    tag: 'game-daily',
    wraps: true,
    settings: [
      {
        ...SWITCH,
        name: 'daily',
        label: 'Daily puzzle',
        description: 'One board a day for everyone, with a streak and a result to share.',
      },
      {
        name: 'daily-start',
        attribute: 'start',
        kind: 'date',
        label: 'First day',
        description: 'The date of puzzle 1. Without it, puzzles have no number.',
      },
      {
        name: 'daily-timezone',
        attribute: 'timezone',
        kind: 'zone',
        label: 'Time zone',
        description: "Whose midnight brings the next puzzle. By default, each reader's own.",
      },
      {
        name: 'daily-name',
        attribute: 'name',
        kind: 'line',
        label: 'Series name',
        description: 'Gives your site boards that no other site has.',
      },
      {
        name: 'daily-archive',
        attribute: 'archive',
        kind: 'switch',
        default: false,
        label: 'Archive',
        description: 'A calendar of past days, so that readers can play one that they missed.',
      },
    ],
  },
  {
    tag: 'game-race',
    wraps: true,
    settings: [
      {
        ...SWITCH,
        name: 'race',
        label: 'Races',
        description: 'After a game, a link lets a friend play against its moves.',
      },
    ],
  },
  {
    tag: 'game-stats',
    wraps: false,
    styles: { 'margin-top': '12px' },
    settings: [
      {
        ...SWITCH,
        name: 'stats',
        label: 'Statistics',
        description: "The reader's own results, below the game.",
      },
    ],
  },
  {
    tag: 'game-leaderboard',
    summary: 'The top scores of all readers, from a server of your own.',
    wraps: true,
    settings: [
      {
        name: 'leaderboard',
        attribute: 'src',
        kind: 'address',
        label: 'Leaderboard',
        description: "The address of a board on your leaderboard server. The board's options win.",
        example: 'https://scores.example/boards/weekly',
        accepts: {
          pattern: String.raw`^(https?://|/)\S+$`,
          words: "a board's address, which starts with https:// or /",
        },
      },
    ],
  },
];
