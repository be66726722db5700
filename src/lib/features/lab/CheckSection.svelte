<!-- Runs the checks of this phone, and lists what each one found. -->
<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Ear from '@lucide/svelte/icons/ear';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import CopyLink from '$lib/core/links/CopyLink.svelte';
  import { faceModels } from '$lib/engines/face/face-models.svelte';
  import { m } from '$lib/paraglide/messages';
  import { unlockSpeech } from '$lib/platform/device/sound/unlock-speech';
  import Button from '$lib/ui/Button.svelte';
  import type { Icon } from '$lib/ui/icon';
  import { lifetime } from '$lib/ui/lifetime';
  import Progress from '$lib/ui/Progress.svelte';
  import Section from '$lib/ui/Section.svelte';
  import { checkEarbud } from './earbud-check';
  import { attempt, CHECKS, type Finding } from './phone-check';

  interface Props {
    /** True while the checks have the camera and the face models to themselves. */
    checking: boolean;
    onstart: () => void;
  }

  let { checking = $bindable(), onstart }: Props = $props();
  let findings = $state<(Finding | undefined)[]>([]);

  let earbud = $state.raw<Finding | 'playing' | 'waiting'>();
  const gone = lifetime();

  function rowFor(
    name: string,
    finding: Finding | undefined,
    meanwhile: string = m.lab_checking(),
  ): { icon: Icon; title: string; text: string } {
    if (!finding) return { icon: Hourglass, title: name, text: meanwhile };
    const icon = finding.works ? CircleCheck : CircleAlert;
    const title = finding.works ? m.lab_check_works : m.lab_check_trouble;
    return { icon, title: title({ name }), text: finding.text() };
  }

  const rows = $derived.by(() => {
    const automatic = CHECKS.slice(0, findings.length).map(({ name, meanwhile }, index) =>
      rowFor(name(), findings[index], meanwhile?.()),
    );
    if (!earbud) return automatic;
    if (typeof earbud === 'object') return [...automatic, rowFor(m.lab_earbud(), earbud)];
    return [
      ...automatic,
      rowFor(
        m.lab_earbud(),
        undefined,
        earbud === 'waiting' ? m.lab_earbud_disconnect() : m.earbud_test_line(),
      ),
    ];
  });

  async function testEarbud(): Promise<void> {
    if (typeof earbud === 'string') return;
    unlockSpeech();
    earbud = 'playing';
    earbud = await checkEarbud(() => (earbud = 'waiting'), gone);
  }
  const report = (): string =>
    [...rows.map(({ title, text }) => `${title}. ${text}`), navigator.userAgent].join('\n');

  /** Runs every check. They all start inside the tap, which the buzz and the wake lock need. */
  async function check(): Promise<void> {
    if (checking) return;
    onstart();
    checking = true;
    findings = CHECKS.map(() => undefined);
    await Promise.all(
      CHECKS.map(async (one, index) => {
        findings[index] = await attempt(one);
      }),
    );
    checking = false;
  }
</script>

<Section title={m.lab_this_phone()}>
  <p>{m.lab_check_about()}</p>
  <Button icon={Smartphone} onclick={check}>{m.lab_check()}</Button>
  {#if checking && faceModels.status.state === 'loading'}
    <Progress label={m.models_loading()} share={faceModels.status.share} />
  {/if}
  {#if rows.length > 0}
    <ul class="stack" aria-live="polite">
      {#each rows as { icon: Glyph, title, text }, index (index)}
        <li class="card">
          <p class="name row"><Glyph size={22} aria-hidden="true" />{title}</p>
          <p class="small">{text}</p>
        </li>
      {/each}
    </ul>
    <p class="soft small">{m.lab_earbud_about()}</p>
    <Button icon={Ear} onclick={testEarbud}>{m.lab_earbud_test()}</Button>
    <CopyLink text={report()} />
  {/if}
</Section>
