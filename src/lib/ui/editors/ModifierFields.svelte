<script lang="ts">
  import * as v from 'valibot';
  import * as is from '$lib/rules/schema/values';
  import Field from '../kit/Field.svelte';
  import Select from '../kit/Select.svelte';

  interface Props {
    modifiers: Record<string, number>;
    names: Map<string, string>;
    /** Shown even at 0. */
    usual?: readonly string[];
    onchange: (modifiers: Record<string, number>) => unknown;
  }

  const { modifiers, names, usual = [], onchange }: Props = $props();

  /** A field stays while the dialog is open, even as its amount passes through 0. */
  let kept = $state.raw<string[]>([]);
  const shown = $derived([...new Set([...usual, ...kept, ...Object.keys(modifiers)])]);

  function change(key: string, amount = 0) {
    kept = [...new Set([...shown, key])];
    const { [key]: _, ...others } = modifiers;
    return onchange(amount ? { ...modifiers, [key]: amount } : others);
  }
</script>

{#if shown.length}
  <div class="columns">
    {#each shown as key (key)}
      <Field
        label={names.get(key) ?? `“${key}” (unknown)`}
        schema={v.optional(is.Amount)}
        step={1}
        placeholder="0"
        value={modifiers[key]}
        onchange={(amount) => change(key, amount)}
      />
    {/each}
  </div>
{/if}
<Select
  label="Add a modifier"
  options={[...names].filter(([key]) => !shown.includes(key))}
  onchange={(key) => (kept = [...shown, key])}
/>

<style>
  div {
    --least: max(8.75rem, 40%);
  }
</style>
