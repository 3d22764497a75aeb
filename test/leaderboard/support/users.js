import { createHmac } from 'node:crypto';

export const USER_SECRET = 'a secret of thirty-two bytes, or more';

/** Signs any claims, good or bad, without the library that the server reads them with. */
export function sign(claims, { secret = USER_SECRET, alg = 'HS256' } = {}) {
  const encode = (part) => Buffer.from(JSON.stringify(part)).toString('base64url');
  const signed = `${encode({ alg, typ: 'JWT' })}.${encode(claims)}`;
  return `${signed}.${createHmac('sha256', secret).update(signed).digest('base64url')}`;
}

export const tokenOf = (sub, name, exp = 4e9) => sign({ sub, name, exp });

export const bearer = (token) => ({ authorization: `Bearer ${token}` });

/** Takes a ticket as a user, and sends the replay that `playTicket` makes of it. */
export async function scoreAs({ ask }, token, board, playTicket) {
  const issued = await ask('POST', `/boards/${board}/tickets`, {}, bearer(token));
  if (issued.status !== 201) return issued;
  const sent = { ticket: issued.body.ticket, replay: playTicket(issued.body) };
  return ask('POST', `/boards/${board}/scores`, sent, bearer(token));
}
