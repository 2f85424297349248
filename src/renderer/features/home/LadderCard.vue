<script setup lang="ts">
import { RUNGS } from '@core/challenges/shared/rungs'
import { t } from '@renderer/locales/i18n'
import { useLadder } from '@renderer/session/challenges'
import ModeCard from './ModeCard.vue'

const { climbed, next } = useLadder()
</script>

<template>
  <ModeCard
    kind="ladder"
    :faces="[next.character]"
    :caption="t(climbed < RUNGS.length ? 'home.nextRival' : 'home.champion')"
    :subject="t(`character.names.${next.character}`)"
    :standing="t('ladder.rung', { rung: RUNGS.indexOf(next) + 1, rungs: RUNGS.length })"
    :marks="RUNGS.map((_, index) => index < climbed)"
  />
</template>
