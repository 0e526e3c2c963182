/** Chromium's offer to install the app, which can be taken up later, on a press. */
interface InstallOffer extends Event {
  prompt: () => Promise<unknown>;
}

export interface Installer {
  /** Resolves with false where the browser has made no offer, and the user must use its menu. */
  install: () => Promise<boolean>;
}

/** Call it as the page loads: the offer comes once, and early. */
export function createInstaller(): Installer {
  let offer: InstallOffer | null = null;
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    offer = event as InstallOffer;
  });
  return {
    async install() {
      const taken = offer;
      offer = null;
      await taken?.prompt();
      return taken !== null;
    },
  };
}
