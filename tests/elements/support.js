import { waitUntil } from '@open-wc/testing';
import { EDAFO_URL } from '/__edafo.js';

export const API_BASE = `${EDAFO_URL}/api`;

export async function post(path, body, token) {
  const headers = { 'content-type': 'application/json', ...(token && { authorization: token }) };
  const response = await fetch(`${API_BASE}/${path}`, {
    method: 'POST',
    headers,
    body: JSON.stringify(body),
  });
  return response.json();
}

export function signIn(account) {
  return post('login', { email: `${account}@demo.example`, password: 'edafo-demo' });
}

/** Loads a built element from the server, as a partner's page does. */
export function loadElement(name) {
  return import(/* @vite-ignore */ `${EDAFO_URL}/elements/${name}.js`);
}

export function until(condition, message) {
  return waitUntil(condition, message, { timeout: 30_000 });
}

export function showsText(element, text) {
  return until(() => element.shadowRoot?.textContent.includes(text), `never showed "${text}"`);
}
