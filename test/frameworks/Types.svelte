<!-- Checked by svelte-check in the Svelte example. Without the types, each tag takes anything. -->
<script lang="ts">
  import type { SvelteHTMLElements } from 'svelte/elements';
  import type {} from 'tile-arcade/svelte';

  export const refused: SvelteHTMLElements['game-2048'][] = [
    // @ts-expect-error A size is a number or text.
    { size: true },
    // @ts-expect-error That is a setting of mines.
    { 'no-guess': false },
    // @ts-expect-error A score event has no replay.
    { onscore: (event) => event.detail.replay },
  ];
</script>

<mine-field
  no-guess={false}
  rows="12"
  class="wide"
  ongameover={(event) => event.detail.replay.length}
  ongamequit={(event) => event.detail.id.length}
  ontimechange={(event) => event.detail.time.toFixed()}
  onsaved={(event) => event.detail.game.length}
></mine-field>
