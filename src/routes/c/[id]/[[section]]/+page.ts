import { redirect } from '@sveltejs/kit';
import { nextStep } from '$lib/rules/builder/progress';
import { builderLink } from '$lib/ui/app/links';
import { loadRow } from '$lib/ui/app/load';
import { Player } from '$lib/ui/sheet/player.svelte';

export async function load({ params }) {
  const player = new Player(await loadRow('character', params.id));
  if (player.facts.draft) redirect(307, builderLink(params.id, nextStep(player.facts)));
  return { player };
}
