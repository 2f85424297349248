<script setup lang="ts">
import type { Regular } from '@core/party/shared/regulars'
import { t } from '@renderer/locales/i18n'
import { runOn } from '@renderer/locales/prose'
import AppIcon from '@renderer/ui/AppIcon.vue'

defineProps<{ form: Regular['form'] }>()
</script>

<template>
  <span
    v-if="form.length > 0"
    class="form"
    role="img"
    :aria-label="runOn(form.map((result) => t(`regulars.form.${result}`)))"
  >
    <i v-for="(result, index) in form" :key="index" :class="result">
      <AppIcon v-if="result !== 'between'" :name="result === 'win' ? 'crown' : 'close'" />
    </i>
  </span>
</template>

<style scoped>
.form {
  display: inline-flex;
  gap: 0.15em;
  vertical-align: middle;
}

i {
  display: flex;
  align-items: center;
  justify-content: center;
  width: 1.25em;
  height: 1.25em;
  border: 1px solid var(--edge);
  border-radius: 0.3em;
  color: var(--ink);
}

.between::before {
  width: 0.5em;
  border-top: 0.12em solid var(--mist);
  content: '';
}

.win {
  border-color: var(--brass);
  background: var(--brass);
}

.loss {
  border-color: var(--ember);
  background: var(--ember);
}

.icon {
  width: 0.95em;
  height: 0.95em;
  stroke-width: 2.6;
}
</style>
