<script setup lang="ts">
import { computed } from 'vue'
import { GALLERY_IDS, shippedRules } from '@core/rules/gallery'
import type { Rules } from '@core/rules/presets'
import { nameOf } from '@core/rules/titles'
import { t } from '@renderer/locales/i18n'
import AppDialog from '@renderer/ui/AppDialog.vue'
import RankCard from './RankCard.vue'
import { useRuleSets } from './rule-sets'
import { rulesSummary, setName, specialRanks } from './rule-words'

defineProps<{ chosen: Rules }>()
defineEmits<{ choose: [rules: Rules] }>()

const MOST_CARDS = 6

/** The presets that are not among the first names on offer. */
const OTHER_PRESETS = ['classic', 'party'] as const

const ruleSets = useRuleSets()
const shelves = computed(() =>
  [
    {
      heading: t('editor.saved'),
      sets: ruleSets.saved.map((rules): [Rules, string?] => [rules, rulesSummary(rules)[1]]),
    },
    {
      heading: t('gallery.played'),
      sets: [...OTHER_PRESETS, ...GALLERY_IDS].map((id): [Rules, string?] => [
        shippedRules(id),
        t(`gallery.about.${id}`),
      ]),
    },
  ].filter(({ sets }) => sets.length > 0),
)
</script>

<template>
  <AppDialog :title="t('gallery.title')" wide>
    <template v-for="{ heading, sets } in shelves" :key="heading">
      <h3 class="eyebrow">{{ heading }}</h3>
      <ul :aria-label="heading">
        <li v-for="[rules, about] in sets" :key="nameOf(rules)">
          <button
            type="button"
            :aria-current="nameOf(rules) === nameOf(chosen)"
            @click="$emit('choose', rules)"
          >
            <span class="row">
              <bdi class="name clipped at-start">{{ setName(rules) }}</bdi>
              <RankCard
                v-for="rank in specialRanks(rules).slice(0, MOST_CARDS)"
                :key="rank"
                :rank="rank"
                :rules="rules"
              />
            </span>
            <span class="about quiet">{{ about }}</span>
          </button>
        </li>
      </ul>
    </template>
  </AppDialog>
</template>

<style scoped>
ul {
  display: grid;
  gap: 0.5rem;
  grid-template-columns: repeat(auto-fill, minmax(16rem, 1fr));
}

li {
  min-width: 0;
}

button {
  display: flex;
  flex-direction: column;
  align-items: stretch;
  width: 100%;
  height: 100%;
  padding: 0.6rem 0.8rem;
  border: 1px solid var(--edge);
  border-radius: 0.8rem;
  background: var(--night);
  text-align: start;
}

[aria-current='true'] {
  border: 3px solid var(--brass);
}

.row {
  gap: 0.15rem;
}

.name {
  flex: 1;
  font: 700 1.15rem var(--font-display);
}

.playing-card {
  flex: none;
  width: 1.3rem;
}

.about {
  display: block;
  margin-top: 0.3rem;
  font-size: 0.9rem;
}
</style>
