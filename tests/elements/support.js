import { waitUntil } from '@open-wc/testing';
import { EDAFO_URL } from '/__edafo.js';

export const API_BASE = `${EDAFO_URL}/api`;

/** The reply's body. A call with no body is a GET. */
export async function call(path, body, token) {
  const response = await fetch(`${API_BASE}/${path}`, {
    method: body ? 'POST' : 'GET',
    headers: { 'content-type': 'application/json', ...(token && { authorization: token }) },
    body: JSON.stringify(body),
  });
  return response.json();
}

export function signIn(account) {
  return call('login', { email: `${account}@demo.example`, password: 'edafo-demo' });
}

/** What a partner's server does. The test runner stands in for one, because a page may hold no key. */
export async function trade(secret, wish) {
  const query = new URLSearchParams({ secret, wish: JSON.stringify(wish) });
  return (await (await fetch(`/__token?${query}`)).json()).token;
}

/** Loads a built element from the server, as a partner's page does. */
export function loadElement(path) {
  return import(/* @vite-ignore */ `${EDAFO_URL}/elements/${path}`);
}

export function until(condition, message) {
  return waitUntil(condition, message, { timeout: 30_000, interval: 15 });
}

const visibleText = (element) => element.shadowRoot?.querySelector('.edafo')?.innerText ?? '';

export async function showsText(element, text) {
  await until(() => visibleText(element).includes(text)).catch(() => {
    throw new Error(`Never showed "${text}", but "${visibleText(element).slice(0, 300)}"`);
  });
}

export function control(element, name) {
  return [...element.shadowRoot.querySelectorAll('button')].find(
    (button) =>
      button.checkVisibility() && (button.ariaLabel ?? button.textContent).trim() === name,
  );
}

export async function press(element, name) {
  await until(() => control(element, name), `has no button "${name}"`);
  control(element, name).click();
}

/** Types into the first field that matches, and resolves with it. */
export async function type(element, selector, text) {
  await until(() => element.shadowRoot.querySelector(selector), `has no ${selector}`);
  const field = element.shadowRoot.querySelector(selector);
  field.closest('details')?.setAttribute('open', '');
  field.focus();
  document.execCommand('insertText', false, text);
  return field;
}

/** Collects the events of one type as they reach the document. */
export function listen(type) {
  const details = [];
  const { signal } = listen.scope;
  document.addEventListener(type, ({ detail }) => details.push(detail), { signal });
  return details;
}

beforeEach(() => {
  listen.scope = new AbortController();
});
afterEach(() => listen.scope.abort());
