/** Whether the browser has promised not to clear our storage by itself. */
class Persistence {
  granted = $state(false);

  /** Browsers answer silently, and may say yes later, so this is asked on every start. */
  async ask() {
    this.granted = (await navigator.storage?.persist?.().catch(() => false)) ?? false;
  }
}

export const persistence = new Persistence();
