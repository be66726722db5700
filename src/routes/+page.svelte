<script lang="ts">
  import Border from '$lib/features/welcome/landing/Border.svelte';
  import Closing from '$lib/features/welcome/landing/Closing.svelte';
  import Hero from '$lib/features/welcome/landing/Hero.svelte';
  import Limits from '$lib/features/welcome/landing/Limits.svelte';
  import NoteToWhisper from '$lib/features/welcome/landing/NoteToWhisper.svelte';
  import Questions from '$lib/features/welcome/landing/Questions.svelte';
  import ThePromise from '$lib/features/welcome/landing/ThePromise.svelte';
  import ThreeStates from '$lib/features/welcome/landing/ThreeStates.svelte';
  import ThreeSteps from '$lib/features/welcome/landing/ThreeSteps.svelte';
  import WhoItIsFor from '$lib/features/welcome/landing/WhoItIsFor.svelte';
  import WithoutCamera from '$lib/features/welcome/landing/WithoutCamera.svelte';
  import PolicyLinks from '$lib/features/welcome/privacy/PolicyLinks.svelte';
  import { m } from '$lib/paraglide/messages';
  import LanguageSwitch from '$lib/ui/navigation/LanguageSwitch.svelte';
  import PageHead from '$lib/ui/PageHead.svelte';
  import ReadPage from '$lib/ui/voice/ReadPage.svelte';
  import Wordmark from '$lib/ui/Wordmark.svelte';
  import '$lib/features/welcome/landing/landing.css';
</script>

<svelte:head><title>{m.site_title()}</title></svelte:head>
<PageHead title={m.site_title()} description={m.halo_summary()} />

<div class="landing">
  <header class="on-iron">
    <div class="measure row">
      <span class="brand"><Wordmark /></span>
      <LanguageSwitch />
      <ReadPage />
    </div>
  </header>
  <main>
    <Hero />
    <Border />
    <WhoItIsFor />
    <WithoutCamera />
    <ThreeStates />
    <ThreeSteps />
    <NoteToWhisper />
    <ThePromise />
    <Limits />
    <Questions />
    <Border />
    <Closing />
  </main>
  <footer class="on-iron">
    <div class="measure">
      <div class="row"><span class="brand"><Wordmark /></span><PolicyLinks /></div>
      <p class="soft small">{m.machine_translated()} {m.landing_ajrakh()}</p>
    </div>
  </footer>
</div>

<style>
  header {
    padding-block: max(clamp(8px, 2vw, 24px), env(safe-area-inset-top)) 4px;
  }
  header .row {
    gap: 0 clamp(2px, 1vw, 16px);
  }
  .brand {
    display: flex;
    margin-inline-end: auto;
    font-size: clamp(1.125rem, 1rem + 0.6vw, 1.5rem);
  }
  footer {
    padding-bottom: max(2rem, env(safe-area-inset-bottom));
  }
  footer .row {
    gap: 0 2rem;
    padding-block: 1rem 0.5rem;
    border-top: 1px solid var(--rule);
  }
</style>
