// What the iframe page, the WordPress plugin and the Hugo shortcode must each make of what people
// type. `given` goes to game-2048 unless `game` says otherwise. `leftOut` are the names that a
// complaint must mention.

/** Text that means something to HTML, to a shortcode or to a URL. */
export const AWKWARD_TEXT = `"a' <b>&amp; [gallery] {{< x >}} \\n \`c\` *a* _b_ ~~c~~ \\x41 #1+é &x=方块`;

const UNSAFE_STYLES = [
  'red; position: fixed',
  'red} p {color: red',
  'url(/seen.png)',
  'URL (/seen.png)',
  'image-set("/seen.png" 1x)',
  'rgb(url(/seen.png))',
  'ｕｒｌ（/seen.png）',
  'u\\72l(/seen.png)',
  'rgb(1 2 3',
  'red /* open',
  '"open',
  'red" onclick="seen()',
  'red !important',
  'a'.repeat(201),
];

export const CASES = [
  {
    name: 'passes values through as text',
    given: { size: ' ５ ', theme: 'Dark', seed: AWKWARD_TEXT, lang: 'zh' },
    attributes: { size: ' ５ ', theme: 'Dark', seed: AWKWARD_TEXT, lang: 'zh' },
  },
  {
    name: 'keeps JSON and the line ends of a board',
    given: { words: '{"en": {"score": "Points"}}', position: '2 2 0\n0 0 0\n0 0 4' },
    attributes: { words: '{"en": {"score": "Points"}}', position: '2 2 0\n0 0 0\n0 0 4' },
  },
  {
    name: 'forgives how names are spelled',
    game: ' Mine_Field ',
    tag: 'mine-field',
    given: { NO_GUESS: 'off', storageKey: 'k', Difficulty: 'expert', Tile_Flag: 'red' },
    attributes: { 'no-guess': 'off', 'storage-key': 'k', difficulty: 'expert' },
    styles: { 'tile-flag': 'red' },
  },
  { name: 'knows a game by its name on screen', game: 'Falling Blocks', tag: 'tetris-board' },
  { name: 'reads a name in full-width digits', game: '２０４８' },
  {
    name: 'takes colours, a font and a radius by name',
    given: {
      accent: '#c00',
      board: 'color-mix(in srgb, rgb(0 0 0 / 50%), var(--brand))',
      font: '"Noto Serif", 宋体, serif',
      radius: '0.5em',
      'tile-2048': 'gold',
    },
    styles: {
      accent: '#c00',
      board: 'color-mix(in srgb, rgb(0 0 0 / 50%), var(--brand))',
      font: '"Noto Serif", 宋体, serif',
      radius: '0.5em',
      'tile-2048': 'gold',
    },
  },
  {
    name: 'completes styles that are nearly right',
    given: {
      accent: 'C00',
      text: ' ＃123456; ',
      radius: '0',
      font: '“Noto Serif”, serif',
      cell: '',
    },
    styles: { accent: '#C00', text: '#123456', radius: '0px', font: '"Noto Serif", serif' },
  },
  { name: 'leaves autofocus out when it is off', given: { autofocus: 'Off' } },
  {
    name: "takes only the game's own settings",
    given: { onclick: 'seen()', style: 'color: red', id: 'x', mines: '3', size: '3' },
    attributes: { size: '3' },
    leftOut: ['onclick', 'style', 'id', 'mines'],
  },
  {
    name: 'says when a colour or a length is misspelled',
    given: { accent: 'redd', board: '#12345', radius: '8 px' },
    leftOut: ['accent', 'board', 'radius'],
  },
  {
    name: 'takes the goals',
    game: 'tetris-board',
    tag: 'tetris-board',
    given: { 'time-limit': '1:30', move_limit: '90', scoreGoal: '5000', 'line-goal': '40' },
    attributes: {
      'time-limit': '1:30',
      'move-limit': '90',
      'score-goal': '5000',
      'line-goal': '40',
    },
  },
  {
    name: 'puts extras around and below the game, in its look',
    given: {
      stats: 'TRUE',
      race: '',
      Daily: ' On ',
      'daily-start': '2027-01-01',
      timezone: 'Asia/Tokyo',
      daily_name: AWKWARD_TEXT,
      theme: 'dark',
      accent: 'c00',
    },
    attributes: { theme: 'dark' },
    styles: { accent: '#c00' },
    extras: [
      ['game-daily', { start: '2027-01-01', timezone: 'Asia/Tokyo', name: AWKWARD_TEXT }],
      ['game-race'],
      ['game-stats'],
    ].map(([tag, own]) => ({
      tag,
      attributes: { ...own, theme: 'dark' },
      styles: { accent: '#c00' },
    })),
  },
  {
    name: 'leaves out extras that are off',
    given: { daily: 'off', race: 'False', stats: 'OFF', leaderboard: 'off' },
  },
  {
    name: 'says why it left an extra out',
    given: { race: 'maybe', leaderboard: 'scores.example/boards/a', 'daily-start': '2027-01-01' },
    leftOut: ['race', 'leaderboard', 'daily-start'],
  },
  {
    name: 'says that a daily puzzle has no use for a seed',
    given: { daily: 'on', seed: 'mine' },
    extras: [{ tag: 'game-daily', attributes: {}, styles: {} }],
    leftOut: ['seed'],
  },
  ...UNSAFE_STYLES.map((value) => ({
    name: `refuses the style ${value.slice(0, 30)}`,
    given: { background: value, font: value, radius: value },
    leftOut: ['background', 'font', 'radius'],
  })),
].map(({ name, game = 'game-2048', tag = 'game-2048', given = {}, leftOut = [], ...rest }) => ({
  name,
  game,
  pairs: Object.entries(given),
  leftOut,
  expected: {
    tag,
    attributes: rest.attributes ?? {},
    styles: rest.styles ?? {},
    ...(rest.extras && { extras: rest.extras }),
  },
}));
