import type { Campaign } from '$lib/rules/facts';
import { Open } from '$lib/store/open.svelte';
import { loadRow } from '$lib/ui/app/load';

export const load = async ({ params }) => ({
  open: new Open<Campaign>(await loadRow('campaign', params.id)),
});
