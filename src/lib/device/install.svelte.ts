type InstallPrompt = Event & { prompt(): Promise<unknown> };

class Install {
  /** Only iOS has `standalone`, and it is false in a Safari tab. */
  readonly inIphoneTab =
    'standalone' in navigator ? !navigator.standalone : /iPhone|iPad/.test(navigator.userAgent);
  readonly installed = matchMedia('(display-mode: standalone)').matches;
  #offer = $state.raw<InstallPrompt>();

  constructor() {
    addEventListener('beforeinstallprompt', (event) => {
      event.preventDefault();
      this.#offer = event as InstallPrompt;
    });
  }

  get offered() {
    return this.#offer !== undefined;
  }

  prompt() {
    void this.#offer?.prompt();
    this.#offer = undefined;
  }
}

export const install = new Install();
