const RACE = /[#?&]race=[^&]*/;
const ROUTE = /^#[/!]/;

/** The replay in an address's `#race=`, if it has one. */
export function replayIn(hash: string): string | undefined {
  const [parameter] = RACE.exec(hash) ?? [];
  return parameter && new URLSearchParams(parameter.slice(1)).get('race')!;
}

/** A page's address with nothing in its hash but an app's `#/route` or `#!route`. */
export function withoutRace(address: string): string {
  const url = new URL(address);
  // A parameter that follows the challenge takes over its `?` or `&`.
  const route = url.hash.replace(/([?&])race=[^&]*(&?)/, (_, before, after) => after && before);
  url.hash = ROUTE.test(route) ? route : '';
  return url.href;
}

/** A page's address with a challenge. After an app's route, the replay is the route's query. */
export function linkTo(address: string, replay: string): string {
  const page = withoutRace(address);
  const [, route] = page.split('#');
  const afterRoute = route?.includes('?') ? '&' : '?';
  return `${page}${route ? afterRoute : '#'}race=${replay}`;
}
