// @ts-check
// Answers the page's leaderboard with a sample list, so that the page needs no server.
const SAMPLE_SCORES = [20480, 14336, 9120, 5204, 3880].map((score, index) => {
  const rank = index + 1;
  return { id: rank, rank, name: `Player ${rank}`, score, time: 60_000, sealed: true };
});

window.fetch = async (address) => {
  const isList = new URL(`${address}`).pathname.endsWith('/scores');
  const list = { total: SAMPLE_SCORES.length, scores: SAMPLE_SCORES };
  return new Response(JSON.stringify(isList ? list : { game: 'game-2048', ranking: 'score' }));
};
