<script setup lang="ts">
import type { ChallengeKind } from '@core/party/shared/policy'
import { t } from '@renderer/locales/i18n'
import { useOwnTables } from '@renderer/session/own-tables'
import { useChallenge } from './useChallenge'

const props = defineProps<{ kind: ChallengeKind }>()

const ownTables = useOwnTables()
const { play } = useChallenge(props.kind)
</script>

<template>
  <button type="button" class="button" @click="ownTables.giveUp(kind)">{{ t('challenge.giveUp') }}</button>
  <button type="button" class="button primary" data-safe @click="play()">{{ t('challenge.resume') }}</button>
</template>
