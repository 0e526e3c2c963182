import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app';
import { HostContext } from './context';
import { createInstaller } from './install/install';
import { createRouter } from './routing/router';
import { createSession } from './session/session';

// In a browser that is too old, browser-check.js has taken the container for a message.
const container = document.getElementById('app');

if (container) {
  const host = { session: createSession(), router: createRouter(), installer: createInstaller() };
  createRoot(container).render(
    <StrictMode>
      <HostContext.Provider value={host}>
        <App />
      </HostContext.Provider>
    </StrictMode>,
  );
}
