<script setup lang="ts">
import { computed } from 'vue'
import type { Regular } from '@core/party/shared/regulars'
import { t } from '@renderer/locales/i18n'
import { awardInWords } from '@renderer/session/award-words'
import { portrayed } from '@renderer/session/names'
import PlayerAvatar from '@renderer/session/PlayerAvatar.vue'
import AppDialog from '@renderer/ui/AppDialog.vue'
import FormMarks from './FormMarks.vue'
import RatingsGraph from './RatingsGraph.vue'

const FIGURES = ['rating', 'evenings', 'titles', 'games', 'wins', 'losses'] as const

const props = defineProps<{ regular: Regular; dates: string[] }>()

const awards = computed(() => props.regular.awards.flatMap((award) => awardInWords(award) ?? []))
</script>

<template>
  <AppDialog :title="portrayed(regular).name" wide>
    <div class="side-by-side">
      <div class="stack">
        <div class="row">
          <PlayerAvatar class="portrait" :player="portrayed(regular)" :hat="false" />
          <dl class="figures">
            <div v-for="figure in FIGURES" :key="figure">
              <dt class="quiet">{{ t(`regulars.column.${figure}`) }}</dt>
              <dd>{{ regular[figure] }}</dd>
            </div>
          </dl>
        </div>
        <section v-if="regular.form.length > 0">
          <h3 class="eyebrow">{{ t('regulars.column.form') }}</h3>
          <FormMarks class="form" :form="regular.form" />
        </section>
        <section v-if="regular.nemesis">
          <h3 class="eyebrow">{{ t('regulars.nemesis') }}</h3>
          <div class="row">
            <PlayerAvatar :player="portrayed(regular.nemesis)" expression="smug" :hat="false" />
            <p>{{ t('regulars.leads', { ...regular.nemesis, name: portrayed(regular.nemesis).name }) }}</p>
          </div>
        </section>
        <section v-if="awards.length > 0">
          <h3 class="eyebrow">{{ t('regulars.bestAwards') }}</h3>
          <p v-for="{ title, deed } in awards" :key="title" class="award">
            <b>{{ title }}</b> <span class="quiet">{{ deed }}</span>
          </p>
        </section>
      </div>
      <div class="stack">
        <RatingsGraph v-if="dates.length > 1" :dates="dates" :regulars="[regular]" />
        <slot />
      </div>
    </div>
  </AppDialog>
</template>

<style scoped>
.portrait {
  font-size: 2.2rem;
}

.figures {
  display: grid;
  flex: 1;
  gap: 0.4rem;
  grid-template-columns: repeat(3, 1fr);
  overflow-wrap: normal;
  text-align: center;
}

dt {
  font-size: 0.78rem;
}

dd {
  margin: 0;
  color: var(--brass);
  font: 700 1.4rem / 1.1 var(--font-display);
}

h3 {
  margin-bottom: 0.25rem;
}

.form {
  font-size: 1.3rem;
}

.award {
  font-size: 0.95rem;
}
</style>
