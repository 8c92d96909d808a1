import 'svelte/elements';

declare module 'svelte/elements' {
  // From ARIA 1.3, which Svelte does not know yet.
  interface AriaAttributes {
    'aria-description'?: string;
  }
}
