import type { Component, ComponentProps } from 'svelte';
import { dialogs } from '../kit/dialogs.svelte';

/** Dialogs that the first roll does not need. */
export const loadLater = () => import('./later-dialogs');

type Later = Omit<Awaited<ReturnType<typeof loadLater>>, 'offerFeature'>;

export async function openLater<Name extends keyof Later>(
  name: Name,
  props: ComponentProps<Later[Name]>,
): Promise<void> {
  dialogs.open((await loadLater())[name] as Component<object>, props);
}

/** Opens the export dialog for these rows. */
export async function openShare(keys: string[], title: string): Promise<void> {
  dialogs.open((await import('../share/ShareDialog.svelte')).default, { keys, title });
}
