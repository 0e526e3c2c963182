/** What a partner's server knows: where Edafo is, its own API key, and whom the visitor may see. */
export interface Site {
  edafo: string;
  apiKey: string;
  distributorId: string;
  clientId: string;
  areaId: string;
}

/** Trades the key for a token. The answer holds no secret but the token, so it is passed on whole. */
export async function requestToken({ edafo, apiKey }: Site, wish: object): Promise<Response> {
  const answer = await fetch(`${edafo}/api/embed/token`, {
    method: 'POST',
    headers: { authorization: `Bearer ${apiKey}`, 'content-type': 'application/json' },
    body: JSON.stringify(wish),
  });
  return Response.json(await answer.json(), {
    status: answer.status,
    headers: { 'cache-control': 'no-store' },
  });
}
