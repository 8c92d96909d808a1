<script lang="ts">
  import AskNumber from '../kit/AskNumber.svelte';
  import { dialogs } from '../kit/dialogs.svelte';

  interface Props {
    name: 'DC' | 'Defense';
    value: number | undefined;
    onchange: (value?: number) => unknown;
  }

  const { name, value, onchange }: Props = $props();

  const ask = () =>
    dialogs.open(AskNumber, {
      title: `Set the ${name}`,
      hint: 'Shows your odds, and judges each roll until you clear it.',
      done: onchange,
      clear: value === undefined ? undefined : () => onchange(),
    });
</script>

<button class={['chip', { solid: value !== undefined }]} onclick={ask}>
  {value === undefined ? `Set ${name}` : `${name} ${value}`}
</button>

<style>
  button {
    flex: none;
  }
</style>
