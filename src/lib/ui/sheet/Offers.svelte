<script lang="ts">
  import { nextLevel } from '$lib/rules/advancement';
  import { dotted, plural } from '$lib/rules/words';
  import { openLater } from '../app/later';
  import type { Player } from './player.svelte';

  const { player }: { player: Player } = $props();
  const { held, sheet } = $derived(player);
  const next = $derived(nextLevel(sheet));

  // Comparing needs the catalog's code, which most visits never do.
  const isNewer = $derived(held && held.count > (sheet.facts.campaign?.seen ?? 0));
</script>

{#if isNewer}
  {#await import('$lib/catalog/campaigns') then { newsFrom }}
    {#if held && newsFrom(sheet.facts, held).length}
      <div class="notice" role="status">
        <p class="grow">{held.facts.name} has changed.</p>
        <button class="chip" onclick={() => openLater('CampaignDialog', { player })}>
          See what differs
        </button>
      </div>
    {/if}
  {/await}
{/if}
{#if next.offered && sheet.facts.xp > 0}
  <div class="notice" role="status">
    <p class="grow">You have the XP for level {next.level}.</p>
    <button class="chip" onclick={() => openLater('LevelDialog', { player })}>Level up</button>
  </div>
{/if}
{#if sheet.conditions.length}
  <div class="wrap">
    {#each sheet.conditions as { key, name, roundsLeft } (key)}
      <button class="chip hurt" onclick={() => openLater('ConditionsDialog', { player })}>
        {dotted(name, roundsLeft && plural(roundsLeft, 'round'))}
      </button>
    {/each}
  </div>
{/if}
